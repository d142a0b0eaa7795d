package main

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pocketcade/pocketcade/internal/kit"
)

func TestTheProgramCarriesTheWholeKit(t *testing.T) {
	checkout, err := kit.New(os.DirFS(".")).Files()
	if err != nil {
		t.Fatal(err)
	}
	embedded, err := kit.New(source).Files()
	if diff := cmp.Diff(checkout, embedded); diff != "" || err != nil {
		t.Errorf("main.go's go:embed line is out of step with the tree (%v):\n%s", err, diff)
	}
}
