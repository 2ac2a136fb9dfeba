package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var promise = flag.Bool("promise", false, "add what is newly exported to "+apiFile)

// apiFile lists all that games may rely on. Lines are only ever added.
const apiFile = ".ci/api.txt"

// mayChange are the constants that describe the version in use, and so have no fixed value.
var mayChange = []string{"diorama/viewport/window.Controls", "diorama/xmlio.Version"}

func publicPackages(t *testing.T) []*packages.Package {
	all, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes | packages.NeedFiles}, "./...")
	if err != nil || packages.PrintErrors(all) > 0 || len(all) < 2 {
		t.Fatalf("the packages were not loaded: %v", err)
	}
	return slices.DeleteFunc(all, func(p *packages.Package) bool { return p.Name == "main" || strings.Contains(p.PkgPath, "/internal/") })
}

// typeText leaves out the names of parameters, which a program cannot rely on.
func typeText(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var texts []string
		for v := range tuple.Variables() {
			texts = append(texts, typeText(v.Type()))
		}
		return "(" + strings.Join(texts, ", ") + ")"
	}
	text := "func" + list(signature.Params()) + strings.TrimSuffix(" "+list(signature.Results()), " ()")
	if signature.Variadic() {
		text += " variadic"
	}
	return text
}

func exportsOf(p *types.Package) (lines []string) {
	add := func(name, what string) { lines = append(lines, fmt.Sprintf("%s.%s %s", p.Path(), name, what)) }
	for _, name := range slices.DeleteFunc(p.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
		o := p.Scope().Lookup(name)
		// A constant's value is compiled into programs, and may be in what they have stored.
		if constant, ok := o.(*types.Const); ok && !slices.Contains(mayChange, p.Path()+"."+name) {
			add(name, "= "+constant.Val().ExactString())
		}
		if _, isType := o.(*types.TypeName); !isType {
			add(name, typeText(o.Type()))
			continue
		}
		// A new field, even a private one, could break those who use == or have the type as a map's key.
		if types.Comparable(o.Type()) && !types.IsInterface(o.Type()) {
			add(name, "comparable")
		}
		methods := types.NewMethodSet(types.NewPointer(o.Type()))
		switch shape := o.Type().Underlying().(type) {
		case *types.Struct:
			add(name, "struct")
			for field := range shape.Fields() {
				if field.Exported() {
					add(name+"."+field.Name(), typeText(field.Type()))
				}
			}
		case *types.Interface:
			// A new method would break those who implement it.
			add(name, fmt.Sprint("interface of ", shape.NumMethods()))
			methods = types.NewMethodSet(shape)
		default:
			add(name, "type "+typeText(shape))
		}
		for method := range methods.Methods() {
			if method.Obj().Exported() {
				add(name+"."+method.Obj().Name(), typeText(method.Type()))
			}
		}
	}
	return lines
}

func TestThePromiseCoversValuesAndComparability(t *testing.T) {
	exports := func(source string) []string {
		set := token.NewFileSet()
		file, err := parser.ParseFile(set, "p.go", "package p; "+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		p, err := new(types.Config).Check("p", set, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		return exportsOf(p)
	}
	for _, c := range []struct {
		before, after string
		breaks        bool
	}{
		{"const (A = iota; B)", "const (A = iota; New; B)", true},
		{"const (A = iota; B)", "const (A = iota; B; New)", false},
		{"type T struct{ A int }", "type T struct{ A int; b []int }", true},
		{"type T struct{ A int }", "type T struct{ A int; b int }", false},
	} {
		after := exports(c.after)
		broken := slices.ContainsFunc(exports(c.before), func(line string) bool { return !slices.Contains(after, line) })
		if broken != c.breaks {
			t.Errorf("from %q to %q: broken is %v", c.before, c.after, broken)
		}
	}
}

func TestWhatIsExportedStays(t *testing.T) {
	text, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	var exported []string
	for _, p := range publicPackages(t) {
		exported = append(exported, exportsOf(p.Types)...)
	}
	for _, line := range promised {
		if !slices.Contains(exported, line) {
			t.Errorf("%s has changed or gone, which breaks programs that use it", line)
		}
	}
	added := slices.DeleteFunc(exported, func(line string) bool { return slices.Contains(promised, line) })
	if *promise {
		err = os.WriteFile(apiFile, []byte(strings.Join(slices.Sorted(slices.Values(append(promised, added...))), "\n")+"\n"), 0o666)
	} else if len(added) > 0 {
		err = fmt.Errorf("these are newly exported; if games need them, run go test . -run Exported -promise:\n%s", strings.Join(added, "\n"))
	}
	if err != nil {
		t.Error(err)
	}
}

func TestPublicPackagesAreDocumented(t *testing.T) {
	for _, p := range publicPackages(t) {
		tests, _ := filepath.Glob(filepath.Join(p.Dir, "*_test.go"))
		set, files := token.NewFileSet(), []*ast.File{}
		for _, name := range append(tests, p.GoFiles...) {
			file, err := parser.ParseFile(set, name, nil, parser.ParseComments)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		if len(doc.Examples(files[:len(tests)]...)) == 0 {
			t.Errorf("%s has no example", p.PkgPath)
		}
		manual, err := doc.NewFromFiles(set, files, p.PkgPath)
		if err != nil {
			t.Fatal(err)
		}
		want := func(name, comment string) {
			// These say all there is to say by the interface that they implement.
			if comment == "" && name != "String" && name != "Error" {
				t.Errorf("%s: %s has no doc comment", p.PkgPath, name)
			}
		}
		want("the package", manual.Doc)
		values, funcs := slices.Concat(manual.Consts, manual.Vars), manual.Funcs
		for _, each := range manual.Types {
			want(each.Name, each.Doc)
			values, funcs = slices.Concat(values, each.Consts, each.Vars), slices.Concat(funcs, each.Funcs, each.Methods)
		}
		for _, value := range values {
			want(value.Names[0], value.Doc)
		}
		for _, f := range funcs {
			want(f.Name, f.Doc)
		}
	}
}
