package picture

import (
	"encoding/binary"
	"math/bits"
)

// bc7Mode says how a block of BC7 spends its bits. The block is split into subsets, each with two end colours,
// and each texel has an index that mixes those of its subset.
type bc7Mode struct {
	subsets                                    int
	partitionBits, rotationBits, selectionBits int
	colourBits, alphaBits                      int
	// lowBits is how many further bits there are, each the lowest of all channels of one end, or of both ends.
	lowBits                    int
	indexBits, secondIndexBits int
}

var bc7Modes = [8]bc7Mode{
	{subsets: 3, partitionBits: 4, colourBits: 4, lowBits: 6, indexBits: 3},
	{subsets: 2, partitionBits: 6, colourBits: 6, lowBits: 2, indexBits: 3},
	{subsets: 3, partitionBits: 6, colourBits: 5, indexBits: 2},
	{subsets: 2, partitionBits: 6, colourBits: 7, lowBits: 4, indexBits: 2},
	{subsets: 1, rotationBits: 2, selectionBits: 1, colourBits: 5, alphaBits: 6, indexBits: 2, secondIndexBits: 3},
	{subsets: 1, rotationBits: 2, colourBits: 7, alphaBits: 8, indexBits: 2, secondIndexBits: 2},
	{subsets: 1, colourBits: 7, alphaBits: 7, lowBits: 2, indexBits: 4},
	{subsets: 2, partitionBits: 6, colourBits: 5, alphaBits: 5, lowBits: 4, indexBits: 2},
}

// bc7Bits are the unread bits of a block, lowest first.
type bc7Bits struct{ low, high uint64 }

func (b *bc7Bits) take(count int) int {
	value := b.low & (1<<count - 1)
	b.low = b.low>>count | b.high<<(64-count)
	b.high >>= count
	return int(value)
}

func decodeBC7(block *[64]byte, src []byte) {
	number := bits.TrailingZeros8(src[0])
	if number == len(bc7Modes) {
		clear(block[:]) // The format reserves this mode, and shows it as clear black.
		return
	}
	mode := &bc7Modes[number]
	b := bc7Bits{binary.LittleEndian.Uint64(src), binary.LittleEndian.Uint64(src[8:])}
	b.take(number + 1)
	partition := bc7Partitions[mode.subsets][b.take(mode.partitionBits)]
	rotation := b.take(mode.rotationBits)
	swapsIndices := b.take(mode.selectionBits) == 1
	ends := b.ends(mode)
	colourWeights := b.weights(partition, mode.indexBits)
	alphaWeights := colourWeights
	if mode.secondIndexBits > 0 {
		alphaWeights = b.weights(partition, mode.secondIndexBits)
	}
	if swapsIndices {
		colourWeights, alphaWeights = alphaWeights, colourWeights
	}
	for i := range 16 {
		subset := (partition[i] | lowerCase) - 'a'
		from, to, texel := &ends[2*subset], &ends[2*subset+1], block[4*i:][:4]
		for c, weight := range [4]int{colourWeights[i], colourWeights[i], colourWeights[i], alphaWeights[i]} {
			texel[c] = byte((from[c]*(64-weight) + to[c]*weight + 32) >> 6)
		}
		if rotation > 0 {
			texel[3], texel[rotation-1] = texel[rotation-1], texel[3]
		}
	}
}

// ends reads the two end colours of each subset, with channels from 0 to 255.
func (b *bc7Bits) ends(mode *bc7Mode) (ends [6][4]int) {
	count := 2 * mode.subsets
	widths := [4]int{mode.colourBits, mode.colourBits, mode.colourBits, mode.alphaBits}
	for c, width := range widths {
		for i := range count {
			ends[i][c] = b.take(width)
		}
	}
	lowBits := b.take(mode.lowBits)
	for i := range count {
		for c, width := range widths {
			value := ends[i][c]
			if mode.lowBits > 0 {
				value = value<<1 | lowBits>>(i*mode.lowBits/count)&1
				width++
			}
			// The highest bits are repeated below, so that the largest value becomes 255.
			value <<= 8 - width
			ends[i][c] = value | value>>width
		}
		if mode.alphaBits == 0 {
			ends[i][3] = 255
		}
	}
	return ends
}

// weights reads an index for each texel, and returns how many 64ths of the second end each one means.
func (b *bc7Bits) weights(partition string, width int) (weights [16]int) {
	largest := 1<<width - 1
	for i := range weights {
		stored := width
		if partition[i]&lowerCase == 0 {
			stored--
		}
		weights[i] = (64*b.take(stored) + largest/2) / largest
	}
	return weights
}

// lowerCase is the bit that tells a small letter from a capital.
const lowerCase = 'a' - 'A'

// bc7Partitions are the ways to split a block, for each number of subsets. A letter names the subset of a texel.
// A capital marks the subset's anchor, whose index is stored without its highest bit.
var bc7Partitions = [4][]string{
	1: {"Aaaaaaaaaaaaaaaa"},
	2: {
		"AabbaabbaabbaabB", "AaabaaabaaabaaaB", "AbbbabbbabbbabbB", "AaabaabbaabbabbB",
		"AaaaaaabaaabaabB", "AabbabbbabbbbbbB", "AaabaabbabbbbbbB", "AaaaaaabaabbabbB",
		"AaaaaaaaaaabaabB", "AabbabbbbbbbbbbB", "AaaaaaababbbbbbB", "AaaaaaaaaaababbB",
		"AaababbbbbbbbbbB", "AaaaaaaabbbbbbbB", "AaaabbbbbbbbbbbB", "AaaaaaaaaaaabbbB",
		"AaaabaaabbbabbbB", "AbBbaaabaaaaaaaa", "AaaaaaaaBaaabbba", "AbBbaabbaaabaaaa",
		"AaBbaaabaaaaaaaa", "AaaabaaaBbaabbba", "AaaaaaaaBaaabbaa", "AbbbaabbaabbaaaB",
		"AaBbaaabaaabaaaa", "AaaabaaaBaaabbaa", "AbBaabbaabbaabba", "AaBbabbaabbabbaa",
		"AaababbbBbbabaaa", "AaaabbbbBbbbaaaa", "AbBbaaabbaaabbba", "AaBbbaabbaabbbaa",
		"AbababababababaB", "AaaabbbbaaaabbbB", "AbabbaBaababbaba", "AabbaabbBbaabbaa",
		"AaBbbbaaaabbbbaa", "AbabababBabababa", "AbbabaababbabaaB", "AbabbabababaabaB",
		"AbBbaabbbbaabbba", "AaabaabbBbaabaaa", "AaBbaabaabaabbaa", "AaBbbabbbbabbbaa",
		"AbBabaabbaababba", "AabbbbaabbaaaabB", "AbbaabbabaabbaaB", "AaaaabBaabbaaaaa",
		"AbaabbBaabaaaaaa", "AaBaabbbaabaaaaa", "AaaaaaBaabbbaaba", "AaaaabaaBbbaabaa",
		"AbbabbaabaabaabB", "AabbabbabbaabaaB", "AbBaaabbbaabbbaa", "AaBbbaabbbaaabba",
		"AbbabbaabbaabaaB", "AbbaaabbaabbbaaB", "AbbbbbbabaaaaaaB", "AaabbaaabbbaabbB",
		"AaaabbbbaabbaabB", "AaBbaabbbbbbaaaa", "AaBaaababbbabbba", "AbaaabaaabbbabbB",
	},
	3: {
		"AabBaabbaccbcccC", "AaaBaabbCcbbcccb", "AaaacaabCcbbccbB", "AccCaaccaabbabbB",
		"AaaaaaaaBbccbbcC", "AabBaabbaaccaacC", "AacCaaccbbbbbbbB", "AabbaabbCcbbccbB",
		"AaaaaaaaBbbbcccC", "AaaabbbbBbbbcccC", "AaaabbBbcccccccC", "AabcaaBcaabcaabC",
		"AbbcabBcabbcabbC", "AbccaBccabccabcC", "AabBabbcbbccbccC", "AabBcaabCcaaccca",
		"AaaBaabbabbcbbcC", "AbbBaabbCaabccaa", "AaaabbccBbccbbcC", "AacCaaccaaccbbbB",
		"AbbBabbbacccaccC", "AaaBaaabCccbcccb", "AaaaaaBbabccabcC", "AaaabbaaCcBaccba",
		"AbcCaBccaabbaaaa", "AabcaabcBbcccccC", "AbbabcCbBccbabba", "AaaaabBabcCbbccb",
		"AaccbbacBbacaacC", "AbbaaBbacaaccccC", "AabbabccabCcaabB", "AaaacaaaCcbbcccB",
		"AaaaaaacBbccbccC", "AccCaaccaabcaabB", "AabBaabcaaccaccC", "AbcaaBcaabCaabca",
		"AaaabbBbccCcaaaa", "AbcabcabCaBcabca", "AbcacabcBCababca", "AabbccaabbCcaabB",
		"AabbbbCcccaaaabB", "AbaBababcccccccC", "AaaaaaaaCbcbcbcB", "AaccbBccaaccbbcC",
		"AacCaabbaaccaabB", "AccabcCbaccabccB", "AbabccCcccccabaB", "AaaacbcbCbcbcbcB",
		"AbaBababababcccC", "AccCabbbacccabbB", "AaacbBbcaaacbbbC", "AaaacBbccbbccbbC",
		"AcccaBbbabbbaccC", "AaacbbbcBbbcaaaC", "AbbaaBbaabbacccC", "AaaaaaaacbBccbbC",
		"AbbaaBbacccccccC", "AaccaabbaaBbaacC", "AaccbbccBbccaacC", "AaaaaaaaaaaacBbC",
		"AaaCaaabaaacaaaB", "AcccbcccacccBccC", "AbaBcccccccccccC", "AbbBcabbCcabccca",
	},
}
