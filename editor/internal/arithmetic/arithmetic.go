// Package arithmetic reads the sums that users type where a number is wanted.
package arithmetic

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	typeset = strings.NewReplacer("−", "-", "×", "*", "÷", "/")
	// Go's parser would read "--" as one operator, "//" as a comment, and 08 as bad octal.
	apart        = strings.NewReplacer("--", "- - ", "++", "+ + ", "/", " / ")
	leadingZeros = regexp.MustCompile(`(^|[^\d.])0+(\d)`)
)

// Parse reads what was typed into a number field: arithmetic such as
// "2*1.5", or a change such as "+=2". It returns what to do to each old value.
func Parse(text string) (func(old float64) float64, error) {
	expression, relative := typeset.Replace(strings.TrimSpace(text)), token.ILLEGAL
	for _, op := range []token.Token{token.ADD, token.SUB, token.MUL, token.QUO} {
		if rest, ok := strings.CutPrefix(expression, op.String()+"="); ok && relative == token.ILLEGAL {
			expression, relative = strings.TrimSpace(rest), op
		}
	}
	if strings.Contains(expression, ",") {
		return nil, fmt.Errorf("%q has a comma; write a point for the decimal mark", text)
	}
	value, err := strconv.ParseFloat(expression, 64)
	if err != nil {
		value = math.NaN()
		if tree, err := parser.ParseExpr(leadingZeros.ReplaceAllString(apart.Replace(expression), "$1$2")); err == nil {
			value = evaluate(tree)
		}
	}
	switch {
	case math.IsNaN(value):
		return nil, fmt.Errorf("%q is not a number, a sum such as 2*1.5, or a change such as +=2", text)
	case math.IsInf(value, 0) || relative == token.QUO && value == 0:
		return nil, fmt.Errorf("%q has no finite result", text)
	case relative != token.ILLEGAL:
		return func(old float64) float64 { return operate(relative, old, value) }, nil
	}
	return func(float64) float64 { return value + 0 }, nil // Adding 0 turns -0 into 0.
}

// evaluate returns NaN for anything but numbers, pi, brackets and the four operations.
func evaluate(tree ast.Expr) float64 {
	switch e := tree.(type) {
	case *ast.BasicLit:
		if value, err := strconv.ParseFloat(e.Value, 64); err == nil {
			return value
		}
	case *ast.Ident:
		if strings.EqualFold(e.Name, "pi") {
			return math.Pi
		}
	case *ast.ParenExpr:
		return evaluate(e.X)
	case *ast.UnaryExpr:
		return operate(e.Op, 0, evaluate(e.X))
	case *ast.BinaryExpr:
		return operate(e.Op, evaluate(e.X), evaluate(e.Y))
	}
	return math.NaN()
}

// operate returns the result of one operation. It keeps 15 digits, so that 0.1+0.2 is 0.3.
func operate(op token.Token, a, b float64) float64 {
	result := math.NaN()
	switch op {
	case token.ADD:
		result = a + b
	case token.SUB:
		result = a - b
	case token.MUL:
		result = a * b
	case token.QUO:
		result = a / b
	}
	result, _ = strconv.ParseFloat(strconv.FormatFloat(result, 'g', 15, 64), 64)
	return result + 0 // Adding 0 turns -0 into 0.
}
