// Package web makes a program into one HTML file that needs no server and no network.
package web

import (
	"bytes"
	"embed"
	"html"
	"strings"
	"text/template"
)

//go:embed page
var pageFiles embed.FS

const strict = "\"use strict\";\n"

// playerScripts are what every page runs. They share one scope, with each other and with a page's own script.
var playerScripts = []string{"machine.js", "speaker.js", "controls.js", "pad.js", "player.js"}

// Page is the player with what one kind of page adds to it.
type Page struct {
	// Title is any text. It stands until the machine gives its own.
	Title string
	// Runtime is a Module's.
	Runtime string
	// Style, Markup and Script are our own source, and are not escaped. Script runs last.
	Style, Markup, Script string
	// Files are packed into the page. The script gets one from unpack(name).
	Files map[string][]byte
	// Small squeezes the script, and any file that is not large. They then take longer to pack and unpack.
	Small bool
}

// GamePage plays a game and has nothing else.
func GamePage(name string, game Module) Page {
	return Page{Small: true, Title: name, Runtime: game.Runtime, Script: pageFile("game.js"), Files: map[string][]byte{"program": game.Wasm}}
}

// HTML returns the page's file.
func (p Page) HTML() ([]byte, error) {
	script := p.Runtime
	for _, name := range playerScripts {
		script += pageFile(name)
	}
	script += p.Script
	files := map[string]string{}
	if p.Small {
		files["script"], script = asText(squeeze([]byte(strict+script))), pageFile("squeezed.js")
	}
	script = strict + pageFile("unsqueeze.js") + pageFile("unpack.js") + script
	filled := struct {
		Title, Style, Markup, Script string
		Files                        map[string]string
	}{html.EscapeString(strings.ToValidUTF8(p.Title, "?")), pageFile("page.css") + p.Style, p.Markup, script, files}
	for name, content := range p.Files {
		packed, err := pack(content, p.Small)
		if err != nil {
			return nil, err
		}
		filled.Files[name] = packed
	}
	var out bytes.Buffer
	err := template.Must(template.ParseFS(pageFiles, "page/page.html")).Execute(&out, filled)
	return out.Bytes(), err
}

func pageFile(name string) string {
	content, err := pageFiles.ReadFile("page/" + name)
	if err != nil {
		panic(err) // the names are constants
	}
	return string(content)
}
