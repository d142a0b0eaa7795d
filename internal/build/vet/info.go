package vet

import (
	"go/ast"
	"go/constant"
	"go/types"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/pocketcade/pocketcade/game"
	"github.com/pocketcade/pocketcade/internal/engine/gameinfo"
)

// checkInfo gives the game that run.Play starts the desktop's check, if its Info is written with constants.
// It returns how many calls of run.Play it found.
func (p *program) checkInfo(report *Report) (plays int) {
	for _, own := range p.own {
		for _, file := range own.Syntax {
			for node := range ast.Preorder(file) {
				if call, ok := node.(*ast.CallExpr); ok && kitName(typeutil.Callee(p.info, call)) == "run.Play" {
					p.checkInfoOf(p.info.TypeOf(call.Args[0]), report)
					p.readLayoutsOf(call.Args[0], report)
					plays++
				}
			}
		}
	}
	return plays
}

func (p *program) checkInfoOf(gameType types.Type, report *Report) {
	object, _, _ := types.LookupFieldOrMethod(gameType, true, nil, "Info")
	method, ok := object.(*types.Func)
	if !ok || strings.HasPrefix(kitName(method), "games/") { // the shipped games are valid
		return
	}
	literal := p.onlyResultOf(method)
	info, known := p.constantInfo(literal)
	if !known {
		report.InfoUnknown = true
	} else if err := gameinfo.Check(info); err != nil {
		report.Refusals = append(report.Refusals, p.finding(literal.Pos(), err.Error(), ""))
	}
}

// onlyResultOf returns the literal of a method that does nothing but return one, or else nil.
func (p *program) onlyResultOf(method *types.Func) *ast.CompositeLit {
	function := p.ssa.FuncValue(method)
	if function == nil {
		return nil
	}
	declaration, ok := function.Syntax().(*ast.FuncDecl)
	if !ok || declaration.Body == nil || len(declaration.Body.List) != 1 {
		return nil
	}
	result, ok := declaration.Body.List[0].(*ast.ReturnStmt)
	if !ok || len(result.Results) != 1 {
		return nil
	}
	literal, _ := ast.Unparen(result.Results[0]).(*ast.CompositeLit)
	return literal
}

// constantInfo reads the fields that gameinfo.Check looks at.
func (p *program) constantInfo(literal *ast.CompositeLit) (info game.Info, known bool) {
	if literal == nil {
		return info, false
	}
	for _, element := range literal.Elts {
		field, keyed := element.(*ast.KeyValueExpr)
		if !keyed {
			return info, false
		}
		switch name, value := types.ExprString(field.Key), p.info.Types[field.Value].Value; {
		case name != "Name" && name != "TickMillis":
		case value == nil:
			return info, false
		case name == "Name":
			info.Name = constant.StringVal(value)
		default:
			millis, _ := constant.Uint64Val(constant.ToInt(value))
			info.TickMillis = uint8(millis)
		}
	}
	return info, true
}
