// Package buildtest gives tests firmware. Each program is linked once for a
// given source, however many test packages ask for it.
package buildtest

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/pocketcade/pocketcade/internal/build"
	"github.com/pocketcade/pocketcade/internal/build/patch"
	"github.com/pocketcade/pocketcade/internal/build/tinygo"
	"github.com/pocketcade/pocketcade/internal/rig"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

// NeedTinyGo ends a test that cannot run for want of the compiler.
func NeedTinyGo(t testing.TB) tinygo.Compiler {
	t.Helper()
	compiler, err := tinygo.Find(t.Context())
	if err != nil {
		testenv.Missing(t, "TinyGo")
	}
	return compiler
}

// Shipped builds a shipped game, or selftest, from the checkout.
func Shipped(t testing.TB, name string, r rig.Rig, options build.Options) *build.Firmware {
	t.Helper()
	return finish(t, link(t, build.Shipped(testenv.Root(t), name), r, options), options)
}

// Oversize links a shipped game for a board that it need not fit.
func Oversize(t testing.TB, name string, r rig.Rig) *build.Firmware {
	t.Helper()
	return link(t, build.Shipped(testenv.Root(t), name), r, build.Options{})
}

// Folder builds the main package in dir, which must not be edited afterwards.
func Folder(t testing.TB, dir string, r rig.Rig, options build.Options) *build.Firmware {
	t.Helper()
	return finish(t, link(t, build.Folder(dir), r, options), options)
}

func finish(t testing.TB, firmware *build.Firmware, options build.Options) *build.Firmware {
	t.Helper()
	if err := firmware.Finish(options.Settings); err != nil {
		t.Fatal(err)
	}
	return firmware
}

// linked has a function for each firmware that was asked for. Even what the cache has takes a while to find and shrink.
var linked sync.Map

// link returns firmware that is the test's own to finish.
func link(t testing.TB, program build.Program, r rig.Rig, options build.Options) *build.Firmware {
	t.Helper()
	options.Settings = patch.Settings{}
	once, _ := linked.LoadOrStore(fmt.Sprintf("%#v %#v %#v", program, r, options), sync.OnceValues(func() (*build.Firmware, error) {
		return build.Link(context.WithoutCancel(t.Context()), program, r, options)
	}))
	shared, err := once.(func() (*build.Firmware, error))()
	if err != nil {
		NeedTinyGo(t)
		t.Fatal(err)
	}
	firmware := *shared
	firmware.Flash, firmware.Symbols = slices.Clone(shared.Flash), slices.Clone(shared.Symbols)
	return &firmware
}
