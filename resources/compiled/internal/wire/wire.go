// Package wire writes and reads the little-endian values of compiled files.
//
// A [Reader] remembers its first error and returns zeros after it, so a decoder
// reads straight through and checks once. It checks every count against the
// bytes that are left before anything is allocated.
package wire

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
)

// Writer is the bytes written so far.
type Writer []byte

// Byte appends one byte.
func (w *Writer) Byte(v uint8) { *w = append(*w, v) }

// Bool appends 0 or 1.
func (w *Writer) Bool(v bool) {
	if v {
		w.Byte(1)
	} else {
		w.Byte(0)
	}
}

// Int appends a count or an index, in 32 bits.
func (w *Writer) Int(v int) { *w = binary.LittleEndian.AppendUint32(*w, uint32(v)) }

// Float32 appends one number.
func (w *Writer) Float32(v float32) { *w = binary.LittleEndian.AppendUint32(*w, math.Float32bits(v)) }

// Float64s appends numbers, without their count.
func (w *Writer) Float64s(values ...float64) {
	for _, v := range values {
		*w = binary.LittleEndian.AppendUint64(*w, math.Float64bits(v))
	}
}

// Bytes appends a length and that many bytes.
func (w *Writer) Bytes(data []byte) {
	w.Int(len(data))
	*w = append(*w, data...)
}

// Text appends a string as Bytes does.
func (w *Writer) Text(s string) { w.Bytes([]byte(s)) }

// Words are the types that are made of nothing but 32-bit numbers.
type Words interface {
	uint32 | mgl32.Vec2 | mgl32.Vec3 | mgl32.Vec4
}

// wordsOf views values as their words. encoding/binary would go through reflection for each number.
func wordsOf[T Words](values []T) []uint32 {
	var one T
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(one)/4))
}

// WriteArray appends values, without their count.
func WriteArray[T Words](w *Writer, values []T) {
	words := wordsOf(values)
	data := slices.Grow(*w, 4*len(words))
	for _, word := range words {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	*w = data
}

// Reader reads what a [Writer] wrote.
type Reader struct {
	rest []byte
	err  error
}

// NewReader returns a reader of data.
func NewReader(data []byte) *Reader { return &Reader{rest: data} }

// Fail records an error, unless there is one already or err is nil.
func (r *Reader) Fail(err error) {
	if r.err == nil && err != nil {
		r.rest, r.err = nil, err
	}
}

// More reports whether there are bytes left, and no error so far.
func (r *Reader) More() bool { return len(r.rest) > 0 }

// Finish returns the first error. Bytes left unread count as an error.
func (r *Reader) Finish() error {
	if r.More() {
		r.Fail(errors.New("there are bytes after its end"))
	}
	return r.err
}

func (r *Reader) holds(count, size int) bool {
	if count < 0 || count > len(r.rest)/size {
		r.Fail(errors.New("it ends early"))
	}
	return r.err == nil
}

// Take returns the next count*size bytes without copying them, or nil if there are too few.
func (r *Reader) Take(count, size int) []byte {
	if !r.holds(count, size) {
		return nil
	}
	data := r.rest[:count*size]
	r.rest = r.rest[len(data):]
	return data
}

// Byte reads a byte, and fails if it is over limit.
func (r *Reader) Byte(limit uint8) uint8 {
	data := r.Take(1, 1)
	if data == nil {
		return 0
	}
	if data[0] > limit {
		r.Fail(fmt.Errorf("a field that runs from 0 to %d is %d", limit, data[0]))
		return 0
	}
	return data[0]
}

// Bool reads 0 or 1.
func (r *Reader) Bool() bool { return r.Byte(1) == 1 }

// Uint32 reads any 32 bits.
func (r *Reader) Uint32() uint32 {
	if data := r.Take(1, 4); data != nil {
		return binary.LittleEndian.Uint32(data)
	}
	return 0
}

// Index reads an index and reports whether it is below length. The error message calls the list's items of.
func (r *Reader) Index(length int, of string) (int, bool) {
	i := r.Uint32()
	if uint64(i) >= uint64(length) {
		r.Fail(fmt.Errorf("it refers to %s %d, and there are %d", of, i, length))
	}
	return int(i), r.err == nil
}

// Count reads the number of things that follow, each of at least size bytes.
func (r *Reader) Count(size int) int {
	if count := int(r.Uint32()); r.holds(count, size) {
		return count
	}
	return 0
}

// Float32 reads one number.
func (r *Reader) Float32() float32 { return math.Float32frombits(r.Uint32()) }

// Float64s fills values with numbers, which must be finite.
func (r *Reader) Float64s(values []float64) {
	for i := range values {
		values[i] = r.Float64()
	}
}

// Float64 reads a number, which must be finite.
func (r *Reader) Float64() float64 {
	data := r.Take(1, 8)
	if data == nil {
		return 0
	}
	v := math.Float64frombits(binary.LittleEndian.Uint64(data))
	if math.IsNaN(v) || math.IsInf(v, 0) {
		r.Fail(errors.New("a number is not finite"))
	}
	return v
}

// Bytes reads a length and returns that many bytes, uncopied.
func (r *Reader) Bytes() []byte { return r.Take(r.Count(1), 1) }

// Text reads a string.
func (r *Reader) Text() string { return string(r.Bytes()) }

// ReadArray reads count values, or returns nil.
func ReadArray[T Words](r *Reader, count int) []T {
	var one T
	data := r.Take(count, int(unsafe.Sizeof(one)))
	if len(data) == 0 {
		return nil
	}
	values := make([]T, count)
	words := wordsOf(values)
	for i := range words {
		words[i] = binary.LittleEndian.Uint32(data[4*i:])
	}
	return values
}
