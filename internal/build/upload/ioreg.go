package upload

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	ioregNode     = regexp.MustCompile(`^([ |]*)\+-o `)
	ioregProperty = regexp.MustCompile(`^[ |]*"(idVendor|idProduct|locationID|IOCalloutDevice)" = "?([^"]*)"?$`)
	// applePort is how Apple's own drivers name a port.
	applePort = regexp.MustCompile(`^/dev/cu\.usb(serial|modem)`)
)

// macPort is a port and the USB socket that its device is in. The socket tells
// two boards apart, which the serial number cannot: clones have none, or all the same.
type macPort struct {
	Port
	socket string
}

// parseIORegistry reads the tree that macOS's ioreg prints, and returns one port for each board.
func parseIORegistry(tree string) []Port {
	var kept []macPort
	for _, port := range macPorts(tree) {
		switch i := slices.IndexFunc(kept, port.isSameBoard); {
		case i < 0:
			kept = append(kept, port)
		case applePort.MatchString(kept[i].Name) && !applePort.MatchString(port.Name):
			kept[i] = port // with both drivers installed, it is Apple's port that may not work
		}
	}
	var ports []Port
	for _, port := range kept {
		ports = append(ports, port.Port)
	}
	return ports
}

// isSameBoard allows for Apple's driver and the chip maker's each making a port.
// Every device that we know has one serial line, but another may have several.
func (p macPort) isSameBoard(other macPort) bool {
	_, known := p.device()
	return p.Name == other.Name || known && p.socket != "" && p.socket == other.socket && p.USB == other.USB
}

// macPorts gives each port the ID and socket of the nearest device above it, which is not the hub above that.
func macPorts(tree string) (ports []macPort) {
	type node struct {
		indent          int
		vendor, product uint64
		socket          string
	}
	path := []node{{indent: -1}}
	for line := range strings.Lines(tree) {
		line = strings.TrimRight(line, " \r\n")
		if match := ioregNode.FindStringSubmatch(line); match != nil {
			for path[len(path)-1].indent >= len(match[1]) {
				path = path[:len(path)-1]
			}
			child := path[len(path)-1]
			if strings.Contains(line, "<class IOUSBHostDevice,") {
				child = node{}
			}
			child.indent = len(match[1])
			path = append(path, child)
		}
		match := ioregProperty.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		here := &path[len(path)-1]
		switch match[1] {
		case "idVendor":
			here.vendor, _ = strconv.ParseUint(match[2], 0, 16)
		case "idProduct":
			here.product, _ = strconv.ParseUint(match[2], 0, 16)
		case "locationID":
			here.socket = match[2]
		default:
			ports = append(ports, macPort{Port{match[2], fmt.Sprintf("%04X:%04X", here.vendor, here.product)}, here.socket})
		}
	}
	return ports
}
