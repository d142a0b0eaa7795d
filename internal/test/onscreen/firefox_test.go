//go:build linux

package onscreen

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pocketcade/pocketcade/games/menu"
	"github.com/pocketcade/pocketcade/gametest"
	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// offlineFirefox turns off all that Firefox would fetch for itself, and leaves it no way to look a name up.
const offlineFirefox = `
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.update.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// Firefox takes its screenshot when a page has loaded. This picture holds that up until the game has started or failed.
const holdTheLoad = `<img hidden src="/hold"><script>
const watch = setInterval(() => {
  if (document.getElementById("keys").textContent || document.getElementById("message").textContent.includes("stopped")) {
    clearInterval(watch);
    fetch("/started");
  }
}, 20);
</script>`

func TestThePagePaintsInFirefox(t *testing.T) {
	firefox := testenv.Need(t, "firefox-esr")
	html := expect.Contents(t, pageBy(t, "tinygo", "menu"))
	started := make(chan struct{})
	start := sync.OnceFunc(func() { close(started) })
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/started":
			start()
		case "/hold":
			<-started
		default:
			fmt.Fprintf(w, "%s%s", html, holdTheLoad)
		}
	}))
	defer server.Close()
	defer start()

	profile, screenshot := t.TempDir(), filepath.Join(t.ArtifactDir(), "firefox.png")
	expect.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(offlineFirefox), 0o644))
	cmd := exec.Command(firefox, "--headless", "--no-remote", "--profile", profile, "--window-size", "640,512", "--screenshot", screenshot, server.URL)
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	var printed transcript
	cmd.Stdout, cmd.Stderr = &printed, &printed
	if status := startProcess(t, cmd).exitCode(t); status != 0 {
		t.Fatalf("Firefox ended with status %d:\n%s", status, &printed)
	}
	if wrong := differences(readPNG(t, screenshot), image.Rect(0, 0, 640, 480), gametest.Start(t, menu.New(), 1).Picture()); wrong != 0 {
		t.Errorf("%d pixels are not the desktop's; go test -artifacts keeps the screenshot", wrong)
	}
}
