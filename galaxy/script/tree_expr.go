package script

import (
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

var (
	onlyIn51 = strings.Fields("unpack table.getn table.maxn string.gfind math.mod")
	onlyIn53 = strings.Fields("_ENV bit32 coroutine debug dofile io load loadfile package require utf8 " +
		"os.execute os.exit os.getenv os.remove os.rename os.setlocale os.tmpname " +
		"string.dump string.pack string.packsize string.unpack")
)

func (r *treeRewriter) exprs(list []ast.Expr) {
	for i, e := range list {
		list[i] = r.expr(e)
	}
}

func (r *treeRewriter) expr(expr ast.Expr) ast.Expr {
	line := expr.Line()
	r.depth++
	defer func() { r.depth-- }()
	if r.depth > maxNesting {
		r.refuseNesting(line)
	}
	if r.err != nil {
		return expr
	}
	switch e := expr.(type) {
	case *ast.StringExpr, *ast.NumberExpr:
		r.countConstant(line)
	case *ast.IdentExpr:
		r.name(line, e.Value)
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			r.checkProvided(line, nameOf(e.Object), "."+key.Value)
		}
		e.Object, e.Key = r.expr(e.Object), r.expr(e.Key)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.FuncCallExpr:
		if e.Func != nil {
			e.Func = r.expr(e.Func)
		} else {
			e.Receiver = r.expr(e.Receiver)
			r.countConstant(line)
		}
		r.exprs(e.Args)
	case *ast.FunctionExpr:
		r.body(e)
		return callOperator(line, "closure", e)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.StringConcatOpExpr:
		return r.chain(e)
	case *ast.ArithmeticOpExpr:
		return r.arithmetic(e)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.operand(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		return callOperator(line, "#", r.expr(e.Expr))
	}
	return expr
}

// countConstant bounds the compiler's search of a function's constants, which it makes for each one.
func (r *treeRewriter) countConstant(line int) {
	r.function.constants++
	r.searched += r.function.constants - 1
	if r.searched > maxConstants*maxConstants/2 {
		r.refusef(line, "too many numbers, strings and global names are in one function, or outside any; "+
			"share them among smaller functions")
	}
}

func nameOf(e ast.Expr) string {
	if name, ok := e.(*ast.IdentExpr); ok {
		return name.Value
	}
	return ""
}

func givesMany(expr ast.Expr) bool {
	switch e := expr.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

func (r *treeRewriter) name(line int, name string) {
	l, isLocal := r.find(name)
	switch {
	case l.early:
		r.differ(line, "in Lua 5.3 "+name+" is nil inside itself; write: local function "+name)
	case isLocal:
	case name == "arg" && r.function.varargs && !r.assigned[name]:
		r.function.usesArg = true
		r.differ(line, "Lua 5.3 has no arg; use {...}")
	default:
		r.countConstant(line)
		r.checkProvided(line, name, "")
	}
}

func (r *treeRewriter) checkProvided(line int, global, field string) {
	if _, isLocal := r.find(global); isLocal || r.assigned[global] {
		return
	}
	switch name := global + field; {
	case slices.Contains(onlyIn51, name):
		r.differ(line, "Lua 5.3 has no "+name)
	case name == "math.maxinteger" || name == "math.mininteger":
		r.differ(line, name+" is 2^53 from zero here, and 2^63 in Lua 5.3")
	case slices.Contains(onlyIn53, name):
		r.differ(line, "Lua 5.3 has "+name+", but a script here does not")
	}
}

func (r *treeRewriter) table(e *ast.TableExpr) ast.Expr {
	line, size, room := e.Line(), tableCost, 0
	for i, field := range e.Fields {
		field.Value = r.expr(field.Value)
		switch key := field.Key.(type) {
		case nil:
			size += slotCost
			if i == len(e.Fields)-1 && givesMany(field.Value) {
				spread := callOperator(line, "spread", field.Value)
				spread.AdjustRet = false
				field.Value = spread
			}
		case *ast.StringExpr:
			size += entryCost
			room = max(room, 4*entryCost) // the maps that hold it
			r.countConstant(line)
		case *ast.NumberExpr:
			n, _ := parseNumber(key.Value)
			size, room = size+entryCost, max(room, keyCost(lua.LNumber(n)))
			r.countConstant(line)
		default:
			field.Key = callOperator(line, "key", r.expr(field.Key))
		}
	}
	r.countConstant(line)
	return callOperator(line, "table", e, at(line, &ast.NumberExpr{Value: strconv.Itoa(size + room)}))
}

// operand has a string read as a number in Lua's way, and not in Go's, where "010" is 8.
func (r *treeRewriter) operand(expr ast.Expr) ast.Expr {
	switch expr.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryLenOpExpr:
		return r.expr(expr)
	}
	return callOperator(expr.Line(), "number", r.expr(expr))
}

func (r *treeRewriter) arithmetic(e *ast.ArithmeticOpExpr) ast.Expr {
	line := e.Line()
	if left, ok := e.Lhs.(*ast.ArithmeticOpExpr); ok && nameOf(left.Rhs) == floorMarker {
		return callOperator(line, "//", r.expr(left.Lhs), r.expr(e.Rhs))
	}
	switch {
	case nameOf(e.Lhs) == notMarker:
		return callOperator(line, "not", r.expr(e.Rhs))
	case e.Operator == "%", e.Operator == "/":
		return callOperator(line, e.Operator, r.expr(e.Lhs), r.expr(e.Rhs))
	}
	e.Lhs, e.Rhs = r.operand(e.Lhs), r.operand(e.Rhs)
	return e
}

// chain sorts out a run of .. and bitwise operators, which reach it as operands with a marker between each two.
func (r *treeRewriter) chain(first *ast.StringConcatOpExpr) ast.Expr {
	var operands []ast.Expr
	var ranks []int
	var rest ast.Expr = first
	for link, more := first, true; more; link, more = rest.(*ast.StringConcatOpExpr) {
		rest = link.Rhs
		if suffix, isMarker := strings.CutPrefix(nameOf(link.Lhs), chainMarker); isMarker {
			rank, _ := strconv.Atoi(suffix) // source.go wrote it
			ranks = append(ranks, rank)
		} else {
			operands = append(operands, link.Lhs)
		}
	}
	operands = append(operands, rest)
	switch {
	case len(operands) > maxNesting:
		r.refuseNesting(first.Line())
	case len(operands) != len(ranks)+1:
		r.refusef(first.Line(), "an operator lacks its operand")
	default:
		r.exprs(operands)
		return joinChain(operands, ranks)
	}
	return first
}

func joinChain(operands []ast.Expr, ranks []int) ast.Expr {
	if len(ranks) == 0 {
		return operands[0]
	}
	operator := func(i int) string { return chained[ranks[i]%len(chained)] }
	precedence := func(i int) int {
		if operator(i) == ">>" {
			return ranks[i] - 1
		}
		return ranks[i]
	}
	loosest := 0
	for i := range ranks {
		if precedence(i) <= precedence(loosest) {
			loosest = i
		}
	}
	var args []ast.Expr
	start := 0
	for i := range ranks {
		if i == loosest || operator(i) == ".." && ranks[i] == ranks[loosest] {
			args = append(args, joinChain(operands[start:i+1], ranks[start:i]))
			start = i + 1
		}
	}
	return callOperator(operands[0].Line(), operator(loosest), append(args, joinChain(operands[start:], ranks[start:]))...)
}
