package vet

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/pocketcade/pocketcade/internal/engine/device"
)

const adviceLayouts = "Write it as: func (*myGame) Layouts() []game.Layout { return []game.Layout{{Width: 320, Height: 240}, {Width: 128, Height: 64, Mono: true}} }"

// readLayoutsOf reads the Layouts method of the game that run.Play is given.
func (p *program) readLayoutsOf(played ast.Expr, report *Report) {
	gameType := p.info.TypeOf(played)
	object, _, _ := types.LookupFieldOrMethod(gameType, true, nil, "Layouts")
	method, listed := object.(*types.Func)
	switch {
	case types.IsInterface(gameType) && p.anyListsLayouts():
		report.Refusals = append(report.Refusals, p.finding(played.Pos(), "run.Play is given an interface, so the build cannot tell which type's Layouts method to use",
			"Give it a pointer to the game's own struct."))
	case listed && strings.HasPrefix(kitName(method), "games/"):
		report.Layouts = device.Standard
	case listed:
		layouts, known := p.constantLayouts(p.onlyResultOf(method))
		if err := device.CheckLayouts(layouts); !known {
			report.Refusals = append(report.Refusals, p.finding(method.Pos(), "Layouts must only return a list that is written with constants", adviceLayouts))
		} else if err != nil {
			report.Refusals = append(report.Refusals, p.finding(method.Pos(), err.Error(), ""))
		}
		report.Layouts = layouts
	}
}

func (p *program) anyListsLayouts() bool {
	for name, object := range p.info.Defs {
		if method, ok := object.(*types.Func); ok && name.Name == "Layouts" && method.Signature().Recv() != nil {
			return true
		}
	}
	return false
}

func (p *program) constantLayouts(list *ast.CompositeLit) (layouts []device.Layout, known bool) {
	if list == nil {
		return nil, false
	}
	names := []string{"Width", "Height", "Mono"}
	for _, element := range list.Elts {
		literal, ok := ast.Unparen(element).(*ast.CompositeLit)
		if !ok {
			return nil, false
		}
		fields := []constant.Value{constant.MakeInt64(0), constant.MakeInt64(0), constant.MakeBool(false)}
		for i, value := range literal.Elts {
			if keyed, ok := value.(*ast.KeyValueExpr); ok {
				i, value = slices.Index(names, types.ExprString(keyed.Key)), keyed.Value
			}
			if fields[i] = p.info.Types[value].Value; fields[i] == nil {
				return nil, false
			}
		}
		width, _ := constant.Int64Val(constant.ToInt(fields[0]))
		height, _ := constant.Int64Val(constant.ToInt(fields[1]))
		layouts = append(layouts, device.Layout{Width: int16(width), Height: int16(height), Mono: constant.BoolVal(fields[2])})
	}
	return layouts, true
}
