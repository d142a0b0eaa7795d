package vet

import "github.com/pocketcade/pocketcade/internal/engine/device"

// PageReport is what matters in a game that is built for a browser.
type PageReport struct {
	// Recovers and Overflows would act differently under TinyGo and under Go.
	Recovers, Overflows []Finding
	// FullSize says that the source proves that a computer shows the game in device.Full.
	FullSize bool
}

// CheckForPage reads the packages of a game.
func CheckForPage(listing []Package) (PageReport, error) {
	p := load(listing)
	found, err := p.analyze()
	page := PageReport{Recovers: found.Refusals, Overflows: found.Warnings}
	if err != nil || p.broken {
		return page, err
	}
	p.buildSSA()
	var played Report
	calls := p.checkInfo(&played)
	page.FullSize = calls == 1 && len(played.Refusals) == 0 && (len(played.Layouts) == 0 || played.Layouts[0] == device.Full)
	return page, nil
}
