//go:build linux

package onscreen

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"github.com/pocketcade/pocketcade/internal/host/monkey"
	"github.com/pocketcade/pocketcade/internal/test/expect"
)

// lookAfterEachDraw gives a promise of the frame in which an expression holds. Polling would take time from the build.
const lookAfterEachDraw = `new Promise((done) => {
  const pen = document.getElementById("picture").getContext("2d"), look = () => %s && requestAnimationFrame(() => done());
  pen.putImageData = (...values) => (CanvasRenderingContext2D.prototype.putImageData.apply(pen, values), look());
  look();
})`

// BenchmarkDevFromSaveToPicture changes the colour of the starter's sky, and waits until the page's canvas has it.
func BenchmarkDevFromSaveToPicture(b *testing.B) {
	for _, seconds := range []uint32{10, 600} {
		b.Run(fmt.Sprint("after ", seconds, "s of play"), func(b *testing.B) {
			page, game, ticks := devTab{openTab(b, "{}")}, newStarter(b), seconds*1000/30
			server := startDev(b, game.dir)
			run := monkey.Replay("stars", 1, ticks, monkey.Everything)
			request, err := http.NewRequest(http.MethodPut, fmt.Sprint(server.address, "/run?tick=", ticks), bytes.NewReader(run.Bytes()))
			expect.NoError(b, err)
			reply, err := http.DefaultClient.Do(request)
			expect.NoError(b, err)
			expect.NoError(b, reply.Body.Close())
			page.open(server)
			_, err = chromedp.Call(page.ctx, performance.Enable, performance.EnableParams{})
			page.check(err)

			serverBefore, pageBefore, red := server.cpuSeconds(b), page.cpuSeconds(), uint8(24)
			for b.Loop() {
				red += 8 // and the rest is random, so that Go has not compiled this file before
				shown := game.paintSky(red, uint8(rand.Uint32()), uint8(rand.Uint32()))
				_, err := chromedp.Run(page.ctx, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(lookAfterEachDraw, shown), chromedp.EvalAwaitPromise))
				page.check(err)
			}
			b.ReportMetric((server.cpuSeconds(b)-serverBefore)/float64(b.N), "build-cpu-s/op")
			b.ReportMetric((page.cpuSeconds()-pageBefore)/float64(b.N), "page-cpu-s/op")
			page.awaitTick(int(ticks), int(ticks))
		})
	}
}

// cpuSeconds includes the compilers that have finished.
func (d devServer) cpuSeconds(t testing.TB) (seconds float64) {
	const ownAndChildrens, perSecond = 13, 100
	for _, field := range strings.Fields(string(expect.Contents(t, fmt.Sprintf("/proc/%d/stat", d.Process.Pid))))[ownAndChildrens:][:4] {
		count, err := strconv.Atoi(field)
		expect.NoError(t, err)
		seconds += float64(count) / perSecond
	}
	return seconds
}

func (b devTab) cpuSeconds() float64 {
	result, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
	b.check(err)
	for _, metric := range result.Metrics {
		if metric.Name == "ProcessTime" {
			return metric.Value
		}
	}
	b.t.Fatal("Chromium does not report its ProcessTime")
	return 0
}
