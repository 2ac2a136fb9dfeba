package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"diorama/picking"
	"diorama/resources/asset"
	"diorama/scene"

	"github.com/go-gl/mathgl/mgl64"
)

func readRays(name string) ([]picking.Query, error) {
	raw, err := asset.ReadFile(asset.Disk{}, name)
	if err == nil {
		raw, err = asset.Text(raw)
	}
	if err != nil {
		return nil, asset.ProblemOf(name, err)
	}
	var queries []picking.Query
	number := 0
	for line := range strings.Lines(string(asset.EndLines(raw))) {
		number++
		if strings.TrimSpace(line) == "" {
			continue
		}
		query, err := parseRay(strings.TrimSpace(line))
		if err != nil {
			return nil, asset.Errorf(name, number, "%v", err)
		}
		queries = append(queries, query)
	}
	return queries, nil
}

func parseRay(text string) (picking.Query, error) {
	words := strings.Split(text, ",")
	if len(words) == 1 {
		words = strings.Fields(text)
	}
	var n [6]float64
	if len(words) != len(n) {
		return picking.Query{}, fmt.Errorf(
			"%q should be 6 numbers, with commas or spaces between and points as decimal marks", text)
	}
	for i, word := range words {
		number, err := strconv.ParseFloat(strings.TrimSpace(word), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return picking.Query{}, fmt.Errorf("%q is not a finite number", word)
		}
		n[i] = number
	}
	origin, direction := mgl64.Vec3(n[:3]), mgl64.Vec3(n[3:])
	if max(math.Abs(n[0]), math.Abs(n[1]), math.Abs(n[2])) > scene.MaxCoordinate {
		return picking.Query{}, fmt.Errorf("the ray's origin is beyond the limit of ±%g", scene.MaxCoordinate)
	}
	if direction == (mgl64.Vec3{}) {
		return picking.Query{}, errors.New("the ray's direction is zero")
	}
	return picking.Along(origin, direction), nil
}
