package wiring

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/pocketcade/pocketcade/internal/rig"
)

// Text returns a rig's parts list, pin table and cautions.
func Text(r rig.Rig) string {
	if isConsole(r) {
		return consoleText(r)
	}
	c := circuitOf(r)
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s\n", printable(r.Name), r.Summary())
	list := func(title string, items []string) {
		fmt.Fprintf(&out, "\n%s\n", title)
		for _, item := range items {
			fmt.Fprintf(&out, "  - %s\n", strings.Join(wrap(item, 74), "\n    "))
		}
	}
	list("Parts", c.shoppingList())

	fmt.Fprintf(&out, "\n%s\n", tableTitle(c))
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	for _, f := range c.parts {
		for _, l := range f.leads {
			fmt.Fprintf(table, "  %s\t%s\t%s\n", l, l.destination(), tableNote(l))
		}
	}
	_ = table.Flush() // a strings.Builder never fails
	list("Take care", c.cautions())

	var trimmed strings.Builder
	for line := range strings.Lines(out.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}

func tableTitle(c circuit) string {
	cover := c.pluggedIn()
	if cover == nil {
		return "Wires"
	}
	if others := c.wiredBesides(); others != "" {
		return fmt.Sprintf("Pins (the %s connects these, but you must wire %s)", cover.plug.name, others)
	}
	return fmt.Sprintf("Pins (the %s connects all of these)", cover.plug.name)
}

func tableNote(l *lead) string {
	var notes []string
	if l.part.optional {
		notes = append(notes, "optional")
	}
	if l.ohms > 0 {
		notes = append(notes, "through the "+resistorText(l.ohms))
	}
	return strings.Join(slices.DeleteFunc(append(notes, l.note), func(note string) bool { return note == "" }), "; ")
}

func wrap(text string, width int) []string {
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// printable replaces what a file's name may hold, but XML forbids or a terminal would obey.
func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) {
			return r
		}
		return unicode.ReplacementChar
	}, name)
}
