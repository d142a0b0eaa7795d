//go:build linux

package onscreen

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// BenchmarkOpeningAPage is mostly the time that a page takes to unpack itself.
func BenchmarkOpeningAPage(b *testing.B) {
	for _, compiler := range []string{"go", "tinygo"} {
		b.Run(compiler, func(b *testing.B) {
			page, address := openTab(b, "{}"), fileURL(pageBy(b, compiler, "menu"))
			for b.Loop() {
				page.do(chromedp.Navigate(address))
				page.await(`document.getElementById("message").hidden`)
			}
		})
	}
}
