package script

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// treeRewriter steers a script round the faults of the library's compiler, and sends whatever takes memory, or
// differs in Lua 5.3, through the functions in operators.go. This file does statements; tree_expr.go the rest.
type treeRewriter struct {
	*findings
	depth, jumps, branches int
	// searched is how many constants the compiler may have to look through.
	searched int
	locals   []local
	// assigned is the globals that the script has set so far.
	assigned map[string]bool
	function *functionState
}

type local struct {
	name string
	// early marks f inside "local f = function", where Lua 5.3 does not have it yet.
	early bool
}

type functionState struct {
	constants        int
	varargs, usesArg bool
}

func at[N ast.PositionHolder](line int, node N) N {
	node.SetLine(line)
	node.SetLastLine(line)
	return node
}

// hidden names a variable that no script can spell.
func hidden(name string) string { return "(" + name + ")" }

func variable(line int, name string) ast.Expr { return at(line, &ast.IdentExpr{Value: name}) }

func callOperator(line int, name string, args ...ast.Expr) *ast.FuncCallExpr {
	return at(line, &ast.FuncCallExpr{Func: variable(line, hidden(name)), Args: args, AdjustRet: true})
}

// rewrite returns a chunk that takes the operators as arguments, and returns the script as a function.
func (r *treeRewriter) rewrite(chunk []ast.Stmt) []ast.Stmt {
	r.assigned = map[string]bool{}
	take := at(1, &ast.LocalAssignStmt{Exprs: []ast.Expr{at(1, &ast.Comma3Expr{})}})
	for _, op := range operators {
		take.Names = append(take.Names, hidden(op.name))
	}
	main := at(1, &ast.FunctionExpr{ParList: &ast.ParList{HasVargs: true}, Stmts: chunk})
	r.body(main)
	return []ast.Stmt{take, at(1, &ast.ReturnStmt{Exprs: []ast.Expr{main}})}
}

func (r *treeRewriter) declare(line int, names ...string) {
	for _, name := range names {
		r.locals = append(r.locals, local{name: name})
	}
	if len(r.locals) > maxLocals {
		r.refusef(line, "over %d local variables are in use at once; keep them in a table", maxLocals)
	}
}

func (r *treeRewriter) find(name string) (local, bool) {
	for _, l := range slices.Backward(r.locals) {
		if l.name == name {
			return l, true
		}
	}
	return local{}, false
}

func (r *treeRewriter) body(f *ast.FunctionExpr) {
	outer := r.function
	r.function = &functionState{varargs: f.ParList.HasVargs && outer != nil}
	f.Stmts = r.block(f.Line(), f.Stmts, f.ParList.Names...)
	if line := f.Line(); r.function.usesArg {
		packed := callOperator(line, "pack", at(line, &ast.Comma3Expr{}))
		declaration := at(line, &ast.LocalAssignStmt{Names: []string{"arg"}, Exprs: []ast.Expr{packed}})
		f.Stmts = append([]ast.Stmt{declaration}, f.Stmts...)
	}
	r.function = outer
}

func (r *treeRewriter) block(line int, stmts []ast.Stmt, names ...string) []ast.Stmt {
	outer := len(r.locals)
	r.declare(line, names...)
	stmts = r.statements(stmts)
	r.locals = r.locals[:outer]
	return stmts
}

func (r *treeRewriter) statements(stmts []ast.Stmt) (out []ast.Stmt) {
	for i := 0; i < len(stmts) && r.err == nil; i++ {
		if s, ok := stmts[i].(*ast.LocalAssignStmt); ok {
			out = append(out, r.declaration(s)...)
		} else {
			out = append(out, r.statement(stmts[i]))
		}
	}
	return out
}

func (r *treeRewriter) statement(stmt ast.Stmt) ast.Stmt {
	line := stmt.Line()
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		return r.assignment(s)
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			target = at(line, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: at(line, &ast.StringExpr{Value: s.Name.Method})})
			s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
		}
		return r.assignment(at(line, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{s.Func}}))
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.ReturnStmt:
		r.exprs(s.Exprs)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(line, s.Stmts)
	case *ast.WhileStmt:
		s.Condition = r.expr(s.Condition)
		s.Stmts = r.block(line, s.Stmts)
	case *ast.RepeatStmt:
		outer := len(r.locals)
		s.Stmts = r.statements(s.Stmts)
		s.Condition = r.expr(s.Condition)
		r.locals = r.locals[:outer]
	case *ast.IfStmt:
		s.Condition = r.expr(s.Condition)
		s.Then = r.block(line, s.Then)
		if r.branches++; r.branches > maxBranches {
			r.refusef(line, "an if has over %d branches; use a table of functions", maxBranches)
		}
		s.Else = r.block(line, s.Else)
		r.branches--
	case *ast.NumberForStmt:
		s.Init, s.Limit = r.operand(s.Init), r.operand(s.Limit)
		if s.Step != nil {
			s.Step = r.operand(s.Step)
		}
		s.Stmts = r.block(line, s.Stmts, s.Name)
	case *ast.GenericForStmt:
		r.exprs(s.Exprs)
		// The compiler leaves old values in the places of those that are missing.
		for len(s.Exprs) < 3 && !givesMany(s.Exprs[len(s.Exprs)-1]) {
			s.Exprs = append(s.Exprs, at(line, &ast.NilExpr{}))
		}
		s.Stmts = r.block(line, s.Stmts, s.Names...)
	case *ast.GotoStmt, *ast.LabelStmt:
		if r.jumps++; r.jumps > maxJumps {
			r.refusef(line, "there are over %d gotos and labels; use loops and functions", maxJumps)
		}
	}
	return stmt
}

func (r *treeRewriter) declaration(s *ast.LocalAssignStmt) []ast.Stmt {
	if len(s.Names) == 1 && len(s.Exprs) == 1 {
		name := s.Names[0]
		f, isFunction := s.Exprs[0].(*ast.FunctionExpr)
		// The parser gives a last line to "local function f", and none to "local f = function".
		early := s.LastLine() == 0
		_, isLocal := r.find(name)
		if isFunction && (!early || !isLocal && !r.assigned[name] && !isProvided(name)) {
			r.declare(s.Line(), name)
			own := len(r.locals) - 1
			r.locals[own].early = early
			r.body(f)
			r.locals[own].early = false
			counted := callOperator(s.Line(), "closure", variable(s.Line(), name))
			return []ast.Stmt{s, at(s.Line(), &ast.FuncCallStmt{Expr: counted})}
		}
	}
	r.exprs(s.Exprs)
	r.declare(s.Line(), s.Names...)
	return []ast.Stmt{s}
}

// assignment works out every value before it stores any, which the compiler fails to do for locals.
func (r *treeRewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	line := s.Line()
	r.exprs(s.Rhs)
	if field, ok := s.Lhs[0].(*ast.AttrGetExpr); ok && len(s.Lhs) == 1 {
		args := append([]ast.Expr{r.expr(field.Object), r.expr(field.Key)}, s.Rhs...)
		return at(line, &ast.FuncCallStmt{Expr: callOperator(line, "store", args...)})
	}
	var stmts, stores []ast.Stmt
	values := at(line, &ast.LocalAssignStmt{Exprs: s.Rhs})
	for i, target := range s.Lhs {
		name := hidden(strconv.Itoa(i))
		values.Names = append(values.Names, name)
		switch t := target.(type) {
		case *ast.AttrGetExpr:
			table, key := name+"table", name+"key"
			stmts = append(stmts, at(line, &ast.LocalAssignStmt{
				Names: []string{table, key}, Exprs: []ast.Expr{r.expr(t.Object), r.expr(t.Key)}}))
			store := callOperator(line, "store", variable(line, table), variable(line, key), variable(line, name))
			stores = append(stores, at(line, &ast.FuncCallStmt{Expr: store}))
		case *ast.IdentExpr:
			if _, isLocal := r.find(t.Value); !isLocal {
				r.assigned[t.Value] = true
				r.countConstant(line)
			}
			stores = append(stores, at(line, &ast.AssignStmt{Lhs: []ast.Expr{t}, Rhs: []ast.Expr{variable(line, name)}}))
		}
	}
	slices.Reverse(stores)
	return at(line, &ast.DoBlockStmt{Stmts: append(append(stmts, values), stores...)})
}
