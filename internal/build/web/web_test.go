package web

import (
	"regexp"
	"strings"
	"testing"
)

func TestAFoldersNameStaysText(t *testing.T) {
	html, err := GamePage(`</title><script>alert("игра")</script>`, Module{}).HTML()
	if err != nil {
		t.Fatal(err)
	}
	if want := `<title>&lt;/title&gt;&lt;script&gt;alert(&#34;игра&#34;)&lt;/script&gt;</title>`; !strings.Contains(string(html), want) {
		t.Errorf("the page lacks %s", want)
	}
}

func TestThePageFetchesNothing(t *testing.T) {
	page := GamePage("game", Module{})
	page.Small = false // so that its script can be read
	html, err := page.HTML()
	if err != nil {
		t.Fatal(err)
	}
	if found := regexp.MustCompile(`src=|href="[^d]|url\(|@import|fetch\(|https?:`).Find(html); found != nil {
		t.Errorf("the page has %q", found)
	}
}
