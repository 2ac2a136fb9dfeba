package resources_test

import (
	"fmt"
	"testing/fstest"

	"diorama/resources"
)

func Example() {
	files := fstest.MapFS{"sign.obj": {Data: []byte("o Sign\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")}}
	m := resources.NewManager(resources.Options{FS: files})
	order := func(change int) {
		var list resources.List
		list.Add(resources.Model, "sign.obj", change)
		m.Order("Signs", &list)
		m.Wait()
		sign := m.Find(resources.ModelKey("sign.obj"))
		fmt.Printf("count %d, %v, read %d time\n", sign.Count(), sign.Tier(), m.Stats().DiskLoads)
	}
	order(+2)
	order(-2)
	order(+1)
	// Output:
	// count 2, GPU, read 1 time
	// count 0, sidelined, read 1 time
	// count 1, GPU, read 1 time
}
