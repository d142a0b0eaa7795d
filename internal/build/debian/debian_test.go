//go:build unix

package debian

import (
	"slices"
	"testing"

	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestMissingPackages(t *testing.T) {
	testenv.OnlyPrograms(t, map[string]string{"dpkg-query": `printf 'g++ installed\nllvm-19-dev installed\nclang-19 installed\nother installed libclang-19-dev (= 1), more\ngcc-avr installed\nlld-19 config-files avr-libc\navrdude-doc installed\n'`})
	got, err := MissingPackages(t.Context(), Compiler, Upload)
	if want := []string{"avr-libc", "avrdude", "lld-19"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
