#include "go_asm.h"
#include "textflag.h"

// SIDE folds the distances to side k of the four slots into a register.
// That is the second source operand, which wins if the new distance is NaN.
#define SIDE(k, FOLD, into) \
	MOVQ         (probe_row+8*k)(AX), CX    \
	ADDQ         CX, CX                     \
	VCVTPS2PD    node_sides(BX)(CX*8), Y2   \
	VBROADCASTSD (probe_origin+8*k)(AX), Y3 \
	VBROADCASTSD (probe_scale+8*k)(AX), Y4  \
	VSUBPD       Y3, Y2, Y2                 \
	VMULPD       Y4, Y2, Y2                 \
	FOLD         into, Y2, into

// CHILD prefetches both cache lines of the node in slot i. For a leaf it takes the root, as DI is 0.
#define CHILD(i) \
	MOVLQSX    (node_child+4*i)(BX), CX \
	TESTL      CX, CX                   \
	CMOVQLT    DI, CX                   \
	IMULQ      $node__size, CX          \
	PREFETCHT0 (SI)(CX*1)               \
	PREFETCHT0 64(SI)(CX*1)

// func meetNode(p *probe, n *node, limit float64, near *[4]float64) uint
TEXT ·meetNode(SB), NOSPLIT, $0-40
	CMPB         ·hasAVX(SB), $0
	JE           portable
	MOVQ         p+0(FP), AX
	MOVQ         n+8(FP), BX
	MOVQ         probe_root(AX), SI
	XORL         DI, DI
	CHILD(0)
	CHILD(1)
	CHILD(2)
	CHILD(3)
	VXORPD       Y0, Y0, Y0
	VBROADCASTSD limit+16(FP), Y1
	SIDE(0, VMAXPD, Y0)
	SIDE(1, VMAXPD, Y0)
	SIDE(2, VMAXPD, Y0)
	SIDE(3, VMINPD, Y1)
	SIDE(4, VMINPD, Y1)
	SIDE(5, VMINPD, Y1)
	MOVQ         near+24(FP), DX
	VMOVUPD      Y0, (DX)
	VCMPPD       $2, Y1, Y0, Y0 // Entry <= exit.
	VMOVMSKPD    Y0, AX
	VZEROUPPER
	MOVQ         AX, ret+32(FP)
	RET

portable:
	JMP ·meetNodePortable(SB)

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
