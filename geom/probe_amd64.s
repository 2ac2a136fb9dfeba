#include "go_asm.h"
#include "textflag.h"

// SIDE folds the distances to side k of the four slots into low and high.
// They are the source operand, which wins if the new distance is NaN.
#define SIDE(k, FOLD, low, high) \
	MOVQ     (probe_row+8*k)(AX), CX    \
	SHLQ     $4, CX                     \
	MOVSD    (probe_origin+8*k)(AX), X4 \
	MOVSD    (probe_scale+8*k)(AX), X5  \
	UNPCKLPD X4, X4                     \
	UNPCKLPD X5, X5                     \
	CVTPS2PD node_sides(BX)(CX*1), X6   \
	CVTPS2PD (node_sides+8)(BX)(CX*1), X7 \
	SUBPD    X4, X6                     \
	SUBPD    X4, X7                     \
	MULPD    X5, X6                     \
	MULPD    X5, X7                     \
	FOLD     low, X6                    \
	FOLD     high, X7                   \
	MOVAPD   X6, low                    \
	MOVAPD   X7, high

// func meetNode(p *probe, n *node, limit float64, near *[4]float64) uint
TEXT ·meetNode(SB), NOSPLIT, $0-40
	MOVQ     p+0(FP), AX
	MOVQ     n+8(FP), BX
	XORPD    X0, X0
	XORPD    X1, X1
	MOVSD    limit+16(FP), X2
	UNPCKLPD X2, X2
	MOVAPD   X2, X3
	SIDE(0, MAXPD, X0, X1)
	SIDE(1, MAXPD, X0, X1)
	SIDE(2, MAXPD, X0, X1)
	SIDE(3, MINPD, X2, X3)
	SIDE(4, MINPD, X2, X3)
	SIDE(5, MINPD, X2, X3)
	MOVQ     near+24(FP), DX
	MOVUPD   X0, (DX)
	MOVUPD   X1, 16(DX)
	CMPPD    X2, X0, $2 // Entry <= exit.
	CMPPD    X3, X1, $2
	SHUFPS   $0x88, X1, X0
	MOVMSKPS X0, AX
	MOVQ     AX, ret+32(FP)
	RET

// func prefetch(from unsafe.Pointer, size uintptr)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ from+0(FP), AX
	MOVQ size+8(FP), BX
	ADDQ AX, BX
	ANDQ $-64, AX

line:
	PREFETCHT0 (AX)
	ADDQ       $64, AX
	CMPQ       AX, BX
	JB         line
	RET
