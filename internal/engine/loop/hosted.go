//go:build !baremetal

package loop

// Launched reports whether the running game was launched from another, to which Back leads.
func (c *Console) Launched() bool { return c.kit.HasMenu() }

// ReloadSave gives the running game its record afresh, which another copy may have changed. Call it between ticks.
func (c *Console) ReloadSave() { (*c.kit.storage()).Load(c.kit.info().Name, c.kit.record()) }
