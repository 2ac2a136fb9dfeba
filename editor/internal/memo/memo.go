// Package memo remembers text that the UI works out again in every frame.
//
// Panels keep no state, so each frame formats the same labels as the one before.
// Through this package that costs a look-up, and a frame that changes nothing allocates nothing.
package memo

import "sync"

// maxSize limits a table, which is cleared when it is full. One frame needs several times less, so that is rare.
const maxSize = 4096

// Func returns f with its recent answers kept. f must depend on nothing but its argument, and may call the result.
func Func[K comparable, V any](f func(K) V) func(K) V {
	var mu sync.Mutex
	known := map[K]V{}
	return func(key K) V {
		mu.Lock()
		value, ok := known[key]
		mu.Unlock()
		if ok {
			return value
		}
		value = f(key)
		mu.Lock()
		defer mu.Unlock()
		if len(known) >= maxSize {
			clear(known)
		}
		known[key] = value
		return value
	}
}

var joined = struct {
	sync.Mutex
	scratch []byte
	known   map[string]string
}{known: map[string]string{}}

// Join returns its parts as one string.
func Join(parts ...string) string {
	joined.Lock()
	defer joined.Unlock()
	joined.scratch = joined.scratch[:0]
	for _, part := range parts {
		joined.scratch = append(joined.scratch, part...)
	}
	text, ok := joined.known[string(joined.scratch)]
	if !ok {
		if len(joined.known) >= maxSize {
			clear(joined.known)
		}
		text = string(joined.scratch)
		joined.known[text] = text
	}
	return text
}
