package web

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pocketcade/pocketcade/internal/test/expect"
	"github.com/pocketcade/pocketcade/internal/test/testenv"
)

func TestTheScriptUnpacksWhatIsPacked(t *testing.T) {
	testenv.Need(t, "node")
	noise := make([]byte, 5000)
	_, _ = rand.NewChaCha8([32]byte{1}).Read(noise)
	files := [][]byte{make([]byte, 20_000), bytes.Repeat([]byte{0xff}, 3000), noise, []byte(pageFile("page.html"))}
	for size := range 8 {
		files = append(files, noise[:size])
	}
	var texts []string
	var want string
	for _, file := range files {
		for _, squeezed := range []bool{true, false} {
			text, err := pack(file, squeezed)
			if expect.NoError(t, err); strings.ContainsFunc(text, func(c rune) bool { return c == 0 || c == '\r' || c == '<' || c > 127 }) {
				t.Errorf("%d bytes became text that a page cannot hold", len(file))
			}
			texts, want = append(texts, text), want+hex.EncodeToString(file)+"\n"
		}
	}
	list, err := json.Marshal(texts)
	expect.NoError(t, err)
	node := exec.CommandContext(t.Context(), "node")
	node.Stdin = strings.NewReader(pageFile("unsqueeze.js") + pageFile("unpack.js") + fmt.Sprintf(`
		const document = { getElementById: (textContent) => ({ textContent }) };
		(async () => { for (const text of %s) console.log(Buffer.from(await unpack(text)).toString("hex")); })();`, list))
	got, err := node.Output()
	if expect.NoError(t, err); string(got) != want {
		t.Error("the script's files are not those that were packed")
	}
}

const wasmHeader = "\x00asm\x01\x00\x00\x00"

func TestAModuleMayImportOnlyWhatThePageSupplies(t *testing.T) {
	importing := func(name string) []byte {
		section := fmt.Sprintf("\x01\x03env%c%s\x00\x00", len(name), name)
		return fmt.Appendf(nil, "%s\x01\x01\x00\x02%c%s", wasmHeader, len(section), section)
	}
	for _, name := range supplied {
		expect.NoError(t, checkImports(importing(name)))
		expect.Mentions(t, pageFile("runtime-tinygo.js"), name+":")
	}
	expect.Mentions(t, fmt.Sprint(checkImports(importing("strlen"))), "needs strlen")
}

func TestDataIsJoinedWithZerosBetween(t *testing.T) {
	got, err := joinData([]byte(wasmHeader + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02bc" + "\x00\x41\x01\x0b\x01a" + "\x00\x01x"))
	if want := wasmHeader + "\x0b\x0d\x01\x00\x41\x00\x0b\x07\x00a\x00\x00\x00bc" + "\x00\x01x"; err != nil || string(got) != want {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestADamagedModuleIsNeverReadPastItsEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wasm := append([]byte(wasmHeader), rapid.SliceOf(rapid.SampledFrom([]byte{0, 1, 2, 5, 0x0b, 0x41, 0xff})).Draw(t, "sections")...)
		_, _ = joinData(wasm)
		_ = checkImports(wasm)
		if stripped := withoutNames(wasm); len(stripped) > len(wasm) || !bytes.HasPrefix(stripped, []byte(wasmHeader)) {
			t.Fatalf("%q became %q", wasm, stripped)
		}
	})
}
