package cli_test

import "testing"

func TestSplitKeepsReferences(t *testing.T) {
	inFolder(t, map[string]string{"level.xml": `<diorama>
<node name="Door"><model src="builtin:cube"/><property name="key" type="node" node="2"/></node>
<node id="2" name="Key" position="500 0 0"><model src="builtin:cube"/></node>
</diorama>`})
	same(t, "outcome", run("split level.xml"), outcome{0, "2 sections\n", ""})
	same(t, "check", run("check level.xml"), outcome{0, "", "No problems.\n"})
}
