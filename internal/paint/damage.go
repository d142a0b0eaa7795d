package paint

const (
	// maxDamage areas are kept apart; more are merged with their nearest.
	maxDamage = 8
	// The painter keeps the unpainted rests of an area on the same stack.
	maxAreas = maxDamage + 4
)

// Damage is the set of areas to repaint. They never overlap.
type Damage struct {
	count   uint8
	reports Reports
	areas   [maxAreas]Area
	added   Area
}

// Reports says what an item has reported since Damage.TakeReports.
type Reports uint8

// The kinds of report.
const (
	ReportedPart  Reports = 1 << iota // at least one area
	ReportedWhole                     // everything in its old box and its new one
)

// Report notes what kind of change the current item has.
func (d *Damage) Report(kind Reports) { d.reports |= kind }

// TakeReports returns the reports, and forgets them.
func (d *Damage) TakeReports() Reports {
	reports := d.reports
	d.reports = 0
	return reports
}

// Add marks an area for repainting.
func (d *Damage) Add(area Area) {
	if area.Empty() {
		return
	}
	d.added = area
	for {
		other := d.overlapping()
		if other == nil {
			if d.count < maxDamage {
				break
			}
			other = d.nearest()
		}
		d.added.Include(other)
		d.count--
		*other = d.areas[d.count]
	}
	d.areas[d.count] = d.added
	d.count++
}

func (d *Damage) overlapping() *Area {
	for i := range d.count {
		if area := &d.areas[i]; area.Overlaps(&d.added) {
			return area
		}
	}
	return nil
}

// nearest finds the area whose union with the added one has the shortest outline.
func (d *Damage) nearest() *Area {
	best, shortest := &d.areas[0], int16(1<<15-1)
	for i := range d.count {
		union := d.areas[i]
		union.Include(&d.added)
		if outline := union.X1 - union.X0 + int16(union.Y1-union.Y0); outline < shortest {
			best, shortest = &d.areas[i], outline
		}
	}
	return best
}
