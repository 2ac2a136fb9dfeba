package main

import (
	"fmt"
	"os"
)

func Example() {
	if err := run(os.Stdout); err != nil {
		fmt.Println(err)
	}
	// Output:
	// Guard: "Keep walking", at 20 m/s
	// Road is 1 m beneath
	// 2.6 s: the outpost is loaded
	// 3.4 s: Gate is 11.5 m ahead
}
