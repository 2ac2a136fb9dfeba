package ui

import (
	"diorama/themes"

	"github.com/AllenDang/cimgui-go/imgui"
)

// applyStyle gives ImGui the sizes and colours of the kit's theme and scale.
func (k *Kit) applyStyle() {
	s, t := imgui.CurrentStyle(), &k.Theme
	s.SetWindowPadding(k.Size(8, 8))
	s.SetFramePadding(k.Size(7, 5))
	s.SetItemSpacing(k.Size(6, 5))
	s.SetItemInnerSpacing(k.Size(6, 4))
	s.SetCellPadding(k.Size(6, 2))
	s.SetIndentSpacing(k.Px(16))
	s.SetScrollbarSize(k.Px(12))
	s.SetGrabMinSize(k.Px(14))
	s.SetDockingSeparatorSize(k.Px(4))
	s.SetWindowMinSize(k.Size(24, 24))
	rounding := k.Px(t.Rounding)
	s.SetWindowRounding(rounding)
	s.SetPopupRounding(rounding)
	s.SetFrameRounding(rounding)
	s.SetGrabRounding(rounding)
	s.SetTabRounding(rounding)
	s.SetScrollbarRounding(rounding)
	s.SetFrameBorderSize(t.BorderWidth)
	s.SetWindowBorderSize(1)
	s.SetTabBarBorderSize(0)
	s.SetTabBarOverlineSize(k.Px(2))
	s.SetTabCloseButtonMinWidthSelected(0)
	s.SetWindowMenuButtonPosition(imgui.DirNone)
	s.SetDisabledAlpha(0.45)
	s.SetColors(styleColours(t))
}

// styleColours returns a theme's colour for each of ImGui's uses. Those that it leaves out are clear.
func styleColours(t *themes.Theme) *[imgui.ColCOUNT]imgui.Vec4 {
	var colours [imgui.ColCOUNT]imgui.Vec4
	use := func(colour themes.Colour, slots ...imgui.Col) {
		for _, slot := range slots {
			colours[slot] = vec4(colour)
		}
	}
	use(t.Text, imgui.ColText)
	use(t.TextDim, imgui.ColTextDisabled, imgui.ColScrollbarGrabActive)
	use(t.Panel, imgui.ColWindowBg, imgui.ColTabSelected, imgui.ColTabDimmedSelected, imgui.ColTableHeaderBg)
	use(t.Backdrop, imgui.ColTitleBg, imgui.ColTitleBgActive, imgui.ColTitleBgCollapsed, imgui.ColMenuBarBg,
		imgui.ColTab, imgui.ColTabDimmed, imgui.ColDockingEmptyBg)
	use(t.Popup, imgui.ColPopupBg)
	use(t.Border, imgui.ColBorder, imgui.ColSeparator, imgui.ColTableBorderStrong, imgui.ColTableBorderLight)
	use(t.Field, imgui.ColFrameBg)
	use(t.FieldHover, imgui.ColFrameBgHovered, imgui.ColFrameBgActive)
	use(t.Button, imgui.ColButton)
	use(t.ButtonHover, imgui.ColButtonHovered, imgui.ColTabHovered, imgui.ColHeaderHovered)
	use(t.Selection, imgui.ColButtonActive, imgui.ColHeader, imgui.ColHeaderActive)
	use(t.TextDim.Fade(0.35), imgui.ColScrollbarGrab)
	use(t.TextDim.Fade(0.6), imgui.ColScrollbarGrabHovered)
	use(t.Text.Fade(0.025), imgui.ColTableRowBgAlt)
	use(t.Accent.Fade(0.35), imgui.ColTextSelectedBg, imgui.ColDockingPreview)
	use(t.Accent, imgui.ColCheckMark, imgui.ColSliderGrab, imgui.ColSliderGrabActive, imgui.ColSeparatorHovered,
		imgui.ColSeparatorActive, imgui.ColResizeGripHovered, imgui.ColResizeGripActive, imgui.ColTabSelectedOverline,
		imgui.ColPlotHistogram, imgui.ColTextLink, imgui.ColDragDropTarget, imgui.ColNavCursor)
	if t.Backdrop == t.Panel {
		// The selected tab would look like the others.
		use(t.Selection, imgui.ColTabSelected, imgui.ColTabDimmedSelected)
	}
	return &colours
}
