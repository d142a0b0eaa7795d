//go:build !rig_uno_lcd

package console

const hasPause = true
