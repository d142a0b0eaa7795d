package build

import (
	"debug/dwarf"
	"debug/elf"
	"path/filepath"
	"slices"
)

// debugReach is where the addresses in an AVR's debug information wrap.
const debugReach = 1 << 16

// debugInfo maps a program back to its source. Without the information, it knows nothing.
type debugInfo struct {
	declared    map[string]position // functions and variables by name
	lines       []lineRange
	instances   []instance // an outer one comes before those within it
	movedSource map[string]string
	// Code lies between these, which tells what a wrapped address means.
	codeStart, codeEnd int
}

type lineRange struct {
	start, end int
	at         position
	column     int
}

// instance is a stretch of one function's code, which may have been inlined in another's.
type instance struct {
	start, end int
	origin     dwarf.Offset
	name       string
	calledAt   position // nowhere, unless inlined
	callColumn int
}

func (f *Firmware) readDebugInfo(file *elf.File) *debugInfo {
	info := &debugInfo{declared: map[string]position{}, codeStart: f.codeStart, movedSource: f.movedSource}
	for _, symbol := range f.Symbols {
		if symbol.Kind == Code {
			info.codeEnd = symbol.Address + symbol.Size
		}
	}
	data, err := file.DWARF()
	if err != nil {
		return info
	}
	names := map[dwarf.Offset]string{}
	var files []*dwarf.LineFile
	for reader := data.Reader(); ; {
		entry, err := reader.Next()
		if entry == nil || err != nil {
			break
		}
		switch entry.Tag {
		case dwarf.TagCompileUnit:
			files = info.readLines(data, entry)
		case dwarf.TagSubprogram, dwarf.TagVariable, dwarf.TagInlinedSubroutine:
			if name, ok := entry.Val(dwarf.AttrName).(string); ok {
				names[entry.Offset] = name
				info.declared[name] = info.positionOf(entry, dwarf.AttrDeclFile, dwarf.AttrDeclLine, files)
			}
			origin, ok := entry.Val(dwarf.AttrAbstractOrigin).(dwarf.Offset)
			if !ok {
				origin = entry.Offset
			}
			ranges, _ := data.Ranges(entry)
			for _, r := range ranges {
				if r[0] != 0 { // where the linker puts the code that it dropped
					calledAt := info.positionOf(entry, dwarf.AttrCallFile, dwarf.AttrCallLine, files)
					column, _ := entry.Val(dwarf.AttrCallColumn).(int64)
					info.instances = append(info.instances, instance{
						start: info.unwrap(r[0]), end: info.unwrap(r[1]), origin: origin, calledAt: calledAt, callColumn: int(column),
					})
				}
			}
		}
	}
	for i := range info.instances {
		info.instances[i].name = names[info.instances[i].origin]
	}
	return info
}

// unwrap returns the first address of code that has these low 16 bits. Art may push code past 64 KiB.
func (info *debugInfo) unwrap(address uint64) int {
	return info.codeStart + (int(address)-info.codeStart)&(debugReach-1)
}

func (info *debugInfo) readLines(data *dwarf.Data, unit *dwarf.Entry) []*dwarf.LineFile {
	reader, err := data.LineReader(unit)
	if reader == nil || err != nil {
		return nil
	}
	previous, dropped := dwarf.LineEntry{EndSequence: true}, false
	for row := (dwarf.LineEntry{}); reader.Next(&row) == nil; previous = row {
		if previous.EndSequence {
			dropped = row.Address == 0
		} else if !dropped && previous.File != nil && previous.Line > 0 {
			at := position{info.path(previous.File), previous.Line}
			info.lines = append(info.lines, lineRange{info.unwrap(previous.Address), info.unwrap(row.Address), at, previous.Column})
		}
	}
	return reader.Files()
}

func (info *debugInfo) positionOf(entry *dwarf.Entry, fileAttr, lineAttr dwarf.Attr, files []*dwarf.LineFile) position {
	file, _ := entry.Val(fileAttr).(int64)
	line, _ := entry.Val(lineAttr).(int64)
	if line == 0 || int(file) >= len(files) || files[file] == nil {
		return position{}
	}
	return position{info.path(files[file]), int(line)}
}

// path is where a file of the source is now.
func (info *debugInfo) path(file *dwarf.LineFile) string {
	path := filepath.FromSlash(file.Name)
	if folder, moved := info.movedSource[filepath.Dir(path)]; moved {
		return filepath.Join(folder, filepath.Base(path))
	}
	return path
}

func (info *debugInfo) places(address int) (places []Place) {
	if address < info.codeStart || address >= info.codeStart+debugReach || address+debugReach < info.codeEnd {
		return nil // it is no code, or its low 16 bits are also another's
	}
	var place Place
	if i := slices.IndexFunc(info.lines, func(l lineRange) bool { return l.start <= address && address < l.end }); i >= 0 {
		place = Place{File: info.lines[i].at.file, Line: info.lines[i].at.line, Column: info.lines[i].column}
	}
	for _, in := range slices.Backward(info.instances) {
		if in.start <= address && address < in.end {
			place.Function = in.name
			places = append(places, place)
			place = Place{File: in.calledAt.file, Line: in.calledAt.line, Column: in.callColumn}
		}
	}
	return places
}

// trail is the lines of those places that are known.
func (info *debugInfo) trail(address int) (lines []position) {
	for _, place := range info.places(address) {
		if place.Line > 0 {
			lines = append(lines, position{place.File, place.Line})
		}
	}
	return lines
}
