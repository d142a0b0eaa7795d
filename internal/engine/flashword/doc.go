// Package flashword reads 16-bit numbers from flash, in fewer cycles than two calls of flash.Byte take.
package flashword
