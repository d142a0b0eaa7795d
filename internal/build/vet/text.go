package vet

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/pocketcade/pocketcade/internal/engine/font"
	"github.com/pocketcade/pocketcade/internal/engine/lcdrom"
)

// Text is what firmware needs to show a game's constants. The zero value is for plain ASCII.
type Text struct {
	// Letters lists those beyond ASCII that the fonts have, in order.
	Letters []rune
	// Wide says that some character takes more than a byte.
	Wide bool
	// LooseAccent says that some accent follows its letter as a character of its own.
	LooseAccent bool
	// ROMCodes says that a character screen may be given codes beyond ASCII.
	ROMCodes bool
	// PoolBytes is the length of all the strings that stay in flash.
	PoolBytes int
	// Made lists the lines that make text from numbers, whose letters the build cannot know.
	Made []Finding
}

// textFile is a file whose constants may be shown.
type textFile struct {
	syntax *ast.File
	info   *types.Info
	own    bool
}

// alphabets are those in which a game can count, as in 'А' + n.
var alphabets = [][2]rune{{'А', 'Я'}, {'а', 'я'}}

const (
	adviceLetter = "The built-in fonts have Latin and Cyrillic letters. Use another character, or make a font that has this one with 'pocketcade art'."
	whatMade     = "this makes text as the game runs, and a board shows '?' for a letter that is in none of the game's constants"
	adviceMade   = `If a letter shows as '?', put it in a constant anywhere in the game, as in: const _ = "äöü"`
	adviceCodes  = "To show the LCD's own symbols, print these codes one at a time. To show the letter, type it as it is."
)

// textScan collects what the constants of a game need.
type textScan struct {
	*program
	textFile
	report *Report
	above  []ast.Node // what holds the constant in hand

	characters bool // the game has a character screen
	showsTitle bool
	typefaces  bool // it has a font of its own, which may have any character
	setsCells  bool
	highByte   bool // some byte constant is the code of one of the ROM's symbols
	counts     bool // it adds to runes as it runs
	runes      []rune
	constants  strings.Builder
}

func (p *program) checkText(report *Report) {
	s := textScan{program: p, report: report}
	for _, file := range p.textFiles {
		for _, object := range file.info.Uses {
			name := kitName(object)
			s.characters = s.characters || strings.HasPrefix(name, "charlcd.")
			s.typefaces = s.typefaces || name == "scene.NewTypeface"
			s.setsCells = s.setsCells || name == "charlcd.Cells"
		}
		for node := range ast.Preorder(file.syntax) {
			if field, ok := node.(*ast.SelectorExpr); ok && kitName(file.info.Uses[field.Sel]) == "game.Title" {
				s.showsTitle = true
			}
		}
	}
	for _, s.textFile = range p.textFiles {
		ast.PreorderStack(s.syntax, nil, s.visit)
	}
	report.Glyphs = p.checkGlyphs(s.constants.String(), s.characters)
	text := &report.Text
	for _, alphabet := range alphabets {
		if s.counts && slices.ContainsFunc(s.runes, func(r rune) bool { return r >= alphabet[0] && r <= alphabet[1] }) {
			for r := alphabet[0]; r <= alphabet[1]; r++ {
				s.need(font.Char(r))
			}
		}
	}
	slices.Sort(text.Letters)
	text.Letters = slices.Compact(text.Letters)
	text.ROMCodes = s.characters && (text.ROMCodes || s.setsCells && s.highByte)
}

func (s *textScan) visit(node ast.Node, above []ast.Node) bool {
	info := s.textFile.info
	switch node := node.(type) {
	case *ast.CallExpr:
		if builtin, ok := typeutil.Callee(info, node).(*types.Builtin); ok && slices.Contains([]string{"print", "println", "panic"}, builtin.Name()) {
			return false
		}
		if s.textFile.own && s.makesText(node) {
			s.report.Text.Made = append(s.report.Text.Made, s.finding(node.Pos(), whatMade, adviceMade))
		}
	case *ast.KeyValueExpr: // a window can show any title
		if key, ok := node.Key.(*ast.Ident); ok && kitName(info.Uses[key]) == "game.Title" {
			return s.characters || s.showsTitle
		}
	case *ast.Ident:
		if kitName(info.Uses[node]) == "flash.NewString" {
			s.keepInFlash(node, above)
		}
	case *ast.IncDecStmt:
		s.noteCounting(token.ADD, node.X)
	case *ast.AssignStmt:
		s.noteCounting(node.Tok, node.Lhs[0])
	case *ast.BinaryExpr:
		if info.Types[node].Value == nil {
			s.noteCounting(node.Op, node.X, node.Y)
		}
	}
	expr, _ := node.(ast.Expr)
	s.above = above
	value := info.Types[expr].Value
	switch {
	case value == nil:
		return true
	case value.Kind() == constant.String:
		s.take(expr, constant.StringVal(value))
	case value.Kind() == constant.Int:
		s.takeNumber(expr, value, above[len(above)-1])
	}
	return false
}

// makesText reports whether a call turns bytes, or a rune that is not constant, into text.
func (s *textScan) makesText(call *ast.CallExpr) bool {
	info := s.textFile.info
	switch callee := typeutil.Callee(info, call); {
	case callee == types.Unsafe.Scope().Lookup("String"):
		return true
	case kitName(callee) == "scene.Set":
		return slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return s.isRune(arg) && info.Types[arg].Value == nil })
	}
	to := info.Types[call.Fun]
	return to.IsType() && isString(to.Type) && info.Types[call].Value == nil
}

// isRune is true of a rune, and of a character in quotes that is too large for a byte.
func (s *textScan) isRune(expr ast.Expr) bool {
	basic, ok := s.textFile.info.Types[expr].Type.(*types.Basic)
	literal, _ := ast.Unparen(expr).(*ast.BasicLit)
	return ok && (basic.Name() == "rune" || basic.Kind() == types.UntypedRune || literal != nil && literal.Kind == token.CHAR && basic.Kind() != types.Byte)
}

func (s *textScan) noteCounting(operator token.Token, operands ...ast.Expr) {
	if slices.Contains([]token.Token{token.ADD, token.SUB, token.ADD_ASSIGN, token.SUB_ASSIGN}, operator) {
		s.counts = s.counts || slices.ContainsFunc(operands, s.isRune)
	}
}

func (s *textScan) takeNumber(expr ast.Expr, value constant.Value, parent ast.Node) {
	n, _ := constant.Int64Val(value)
	if s.isRune(expr) && n <= unicode.MaxRune && utf8.ValidRune(rune(n)) {
		s.runes = append(s.runes, rune(n))
		s.take(expr, string(rune(n)))
	}
	operation, _ := parent.(*ast.BinaryExpr)
	basic, _ := s.textFile.info.Types[expr].Type.Underlying().(*types.Basic)
	if basic != nil && basic.Kind() == types.Byte && (operation == nil || operation.Op == token.ADD) && !ast.IsGenerated(s.syntax) {
		s.highByte = s.highByte || isSymbol(byte(n))
	}
}

// isSymbol reports whether a picture of an LCD needs the ROM's glyphs for a code.
func isSymbol(code byte) bool { return lcdrom.IsSymbol(code) && code != 0xff }

func (s *textScan) need(c font.Char) {
	if text := &s.report.Text; c > unicode.MaxASCII && c.InFonts() {
		text.Letters, text.ROMCodes = append(text.Letters, rune(c)), text.ROMCodes || isSymbol(c.ROM())
	}
}

// take notes what a string needs, and warns of the first character that cannot be shown.
func (s *textScan) take(expr ast.Expr, value string) {
	text := &s.report.Text
	s.constants.WriteString(value)
	var lacking string
	var wide bool
	for rest := value; rest != ""; {
		c, size := font.Next(rest, 0)
		first, firstSize := utf8.DecodeRuneInString(rest)
		s.need(c)
		if int(size) > firstSize { // a slice of the string may part the two
			text.LooseAccent = true
			s.need(font.Char(first))
		}
		wide = wide || size > 1
		text.ROMCodes = text.ROMCodes || !c.InFonts() && isSymbol(rest[0]) && (size == 1 || rest[0] == 0xde || rest[0] == 0xdf)
		if size > 1 && !c.InFonts() && lacking == "" {
			lacking = fmt.Sprintf("%q (%U)", first, first)
		}
		rest = rest[size:]
	}
	text.Wide = text.Wide || wide
	if _, named := expr.(*ast.Ident); named || !s.textFile.own || !utf8.ValidString(value) {
		return
	}
	literal, _ := expr.(*ast.BasicLit)
	switch escaped := literal != nil && strings.Contains(literal.Value, `\x`) && !strings.ContainsFunc(literal.Value, func(r rune) bool { return r > unicode.MaxASCII }); {
	case escaped && wide && s.characters && !strings.ContainsFunc(value, func(r rune) bool { return r >= 0x780 && r <= 0x7ff }):
		s.warn(expr, fmt.Sprintf("these codes are also UTF-8, so they are shown as %q", strings.ReplaceAll(font.Shown(value), string(rune(font.Mark)), "?")), adviceCodes)
	case !escaped && lacking != "" && (!s.typefaces || s.inPlainText()):
		s.warn(expr, "the built-in fonts lack "+lacking+", so it is shown as '?'", adviceLetter)
	}
}

// inPlainText reports whether the constant is written straight into a scene.Text.
func (s *textScan) inPlainText() bool {
	var holder ast.Expr
	switch parent := s.above[len(s.above)-1].(type) {
	case *ast.KeyValueExpr:
		holder, _ = s.above[len(s.above)-2].(ast.Expr)
	case *ast.AssignStmt:
		if field, ok := parent.Lhs[0].(*ast.SelectorExpr); ok {
			holder = field.X
		}
	}
	named, ok := s.textFile.info.TypeOf(holder).(*types.Named)
	return ok && kitName(named.Obj()) == "scene.Text"
}

func (s *textScan) warn(expr ast.Expr, what, advice string) {
	s.report.Warnings = append(s.report.Warnings, s.finding(expr.Pos(), what, advice))
}
