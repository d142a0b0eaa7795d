// Package overflow finds int and uint arithmetic that fits the desktop's 64
// bits but may not fit a board's 32.
//
// It gives each number a span: the least and the most that it can be. A
// variable's span covers all that the package stores in it. A warning must be
// worth reading, so where the code sets no bound (a counter, a length, an int
// from another package) the number is guessed to be modest. Silence is
// therefore no proof.
package overflow

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/inspect"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
)

// Advice says how to fix what Analyzer reports.
const Advice = "Use a sized type such as int32, uint32 or int64, which is the same size everywhere. For random numbers, use kit.Rand()."

// Analyzer reports at most one expression a line. It expects a package that was checked with a 32-bit int.
var Analyzer = &analysis.Analyzer{
	Name:             "overflow",
	Doc:              "report int and uint arithmetic that may not fit a board's 32 bits",
	Requires:         []*analysis.Analyzer{inspect.Analyzer},
	RunDespiteErrors: true,
	Run:              run,
}

type cursor = inspector.Cursor

// checker holds what is known of one package.
type checker struct {
	*types.Info
	pkg     *types.Package
	root    cursor
	cursors map[ast.Node]cursor

	stores  []*store
	byPlace map[*types.Var][]*store
	running *store                   // the one that settle is weighing
	helpers map[*types.Func][]*store // the stores to each helper's own variables

	// These remember answers, since each expression is weighed many times.
	seen   map[ast.Expr][]*store
	limits map[ast.Expr][]limit
	cycles map[ast.Expr]bool

	runaways map[ast.Expr]bool // counters that start too high, or step too far, to stay modest
	inLimit  int               // how many limits deep the weighing is
}

func run(pass *analysis.Pass) (any, error) {
	c := &checker{
		Info: pass.TypesInfo, pkg: pass.Pkg, root: pass.ResultOf[inspect.Analyzer].(*inspector.Inspector).Root(),
		cursors: map[ast.Node]cursor{}, byPlace: map[*types.Var][]*store{}, helpers: map[*types.Func][]*store{},
		seen: map[ast.Expr][]*store{}, limits: map[ast.Expr][]limit{}, cycles: map[ast.Expr]bool{}, runaways: map[ast.Expr]bool{},
	}
	for at := range c.root.Preorder() {
		c.cursors[at.Node()] = at
	}
	c.findStores()
	c.settle()

	// Of nested expressions the innermost is kept, because the trouble starts there.
	byLine := map[token.Pos]ast.Node{}
	for at := range c.root.Preorder() {
		node := at.Node()
		if !c.overflows(at) && !c.refusedConstant(node, pass.TypeErrors) {
			continue
		}
		file := pass.Fset.File(node.Pos())
		if strings.HasSuffix(file.Name(), "_test.go") {
			continue // Tests never reach a board.
		}
		line := file.LineStart(file.PositionFor(node.Pos(), false).Line)
		if first, ok := byLine[line]; !ok || within(node, first) {
			byLine[line] = node
		}
	}
	for _, line := range slices.Sorted(maps.Keys(byLine)) {
		pass.ReportRangef(byLine[line], "%s may overflow: an int has 32 bits on a board and 64 on the desktop", text(byLine[line]))
	}
	return nil, nil
}

// overflows reports whether a node works out an int or a uint that may not fit.
func (c *checker) overflows(at cursor) bool {
	var result span
	var typ types.Type
	switch node := at.Node().(type) {
	case *ast.BinaryExpr, *ast.UnaryExpr, *ast.CallExpr:
		expr := node.(ast.Expr)
		if typ = c.TypeOf(expr); !unsized(typ) || c.isIndex(at) {
			return false
		}
		result = c.unwrapped(expr)
		if c.feedsHugeModulus(at) && result.guess && result.size() >= modest*modest {
			return true
		}
	case *ast.AssignStmt, *ast.IncDecStmt:
		target, op, operand := update(node)
		if target == nil {
			return false
		}
		if typ = c.TypeOf(target); !unsized(typ) {
			return false
		}
		result = c.binary(target, op, operand)
	default:
		return false
	}
	_, fits := result.wrap(typ)
	return !fits
}

// isIndex reports whether a sum or product is used as an index. One too large for a board would panic on the desktop too.
func (c *checker) isIndex(at cursor) bool {
	user := outsideSums(at)
	index, ok := user.Parent().Node().(*ast.IndexExpr)
	if !ok || user.ParentEdgeKind() != edge.IndexExpr_Index {
		return false
	}
	_, isMap := underlying(c.TypeOf(index.X)).(*types.Map)
	return !isMap
}

// feedsHugeModulus spots generators and hashes, whose modulus shows that their numbers are not modest.
func (c *checker) feedsHugeModulus(at cursor) bool {
	user := outsideSums(at)
	rem, ok := user.Parent().Node().(*ast.BinaryExpr)
	return ok && rem.Op == token.REM && rem.X == user.Node() && c.weigh(rem.Y).lo >= 1e9
}

// outsideSums climbs to the whole of the sums and products that an expression is part of.
func outsideSums(at cursor) cursor {
	switch parent := at.Parent().Node().(type) {
	case *ast.ParenExpr:
		return outsideSums(at.Parent())
	case *ast.BinaryExpr:
		if parent.Op == token.ADD || parent.Op == token.MUL {
			return outsideSums(at.Parent())
		}
	}
	return at
}

// refusedConstant reports whether the type checker found a constant too large for 32 bits.
func (c *checker) refusedConstant(node ast.Node, errs []types.Error) bool {
	expr, ok := node.(ast.Expr)
	if !ok || c.Types[expr].Value == nil {
		return false
	}
	if _, fits := c.unwrapped(expr).wrap(types.Typ[types.Int]); fits {
		return false
	}
	return slices.ContainsFunc(errs, func(err types.Error) bool {
		return expr.Pos() <= err.Pos && err.Pos < expr.End() && strings.Contains(err.Msg, "overflows")
	})
}

func text(node ast.Node) string {
	switch node := node.(type) {
	case *ast.AssignStmt:
		return text(node.Lhs[0]) + " " + node.Tok.String() + " " + text(node.Rhs[0])
	case *ast.IncDecStmt:
		return text(node.X) + node.Tok.String()
	}
	return types.ExprString(ast.Unparen(node.(ast.Expr)))
}

func within(inner, outer ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}
