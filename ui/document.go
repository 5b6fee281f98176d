package ui

// document is text that scrolls. Its blocks are drawn only when they come into view, so a frame costs the same
// with ten findings as with ten thousand.
type document struct {
	width  int
	blocks []func() []string
}

// position is a line of a block.
type position struct{ block, line int }

func (d *document) add(block func() []string) { d.blocks = append(d.blocks, block) }

func (d *document) addLines(lines ...string) { d.add(func() []string { return lines }) }

// move goes a number of lines from a position, and stops at either end.
func (d *document) move(from position, by int) position {
	at := position{from.block, from.line + by}
	for at.line < 0 && at.block > 0 {
		at.block--
		at.line += len(d.blocks[at.block]())
	}
	for at.block < len(d.blocks) {
		size := len(d.blocks[at.block]())
		if at.line < size {
			break
		}
		at = position{at.block + 1, at.line - size}
	}
	return position{at.block, max(at.line, 0)}
}

// scroll moves the top of a window, but not so far that the window would have room left.
func (d *document) scroll(top position, by, height int) position {
	last := d.move(position{block: len(d.blocks)}, -height)
	switch {
	case by <= -far:
		return position{}
	case by >= far || top.block >= len(d.blocks):
		return last
	}
	top = d.move(top, by)
	if top.block > last.block || top.block == last.block && top.line > last.line {
		return last
	}
	return top
}

// window draws the lines that are in view, and says in which directions there are more.
func (d *document) window(top position, height int) (lines []string, more string) {
	top = d.scroll(top, 0, height)
	for block := top.block; block < len(d.blocks) && len(lines) <= top.line+height; block++ {
		lines = append(lines, d.blocks[block]()...)
	}
	lines = lines[min(top.line, len(lines)):]
	if arrows := when(top != position{}, "↑") + when(len(lines) > height, "↓"); arrows != "" {
		more = arrows + " more"
	}
	return indent(" ", lines[:clamp(height, 0, len(lines))]), more
}
