"""Work a live explorer in Jupyter, and hold what it shows to its declaration."""

from cellbycell.display.controls import Choice, Slider
from cellbycell.display.plots import Plot

# What differs from the expected, as soon as nothing does or time is up. Playwright's own
# assertions wait up to a second between looks; this looks on every frame.
_DIFFERENCES = """async (root, { caption, controls, panels }) => {
    const wanted = Object.assign(document.createElement("div"), { innerHTML: panels?.join("") });
    function look() {
        const rows = [...root.querySelectorAll(".widget-inline-hbox")];
        const seen = rows.filter((row) => row.style.display !== "none").map((row) => [
            row.querySelector("label").textContent,
            row.querySelector(".widget-readout, option:checked")?.textContent
                .replaceAll("\\u00a0", " ") ?? row.querySelector("input, textarea").value,
        ]);
        const board = root.querySelector(".cellbycell-picture");
        const said = root.querySelector(".cellbycell-caption")?.textContent;
        return [
            said === caption || `the caption is ${said}`,
            JSON.stringify(seen) === JSON.stringify(controls) || `the controls are ${seen}`,
            (panels
                ? board?.innerHTML === wanted.innerHTML
                : board?.querySelector(".cellbycell-plot path"))
                || "the picture is another",
            [...root.querySelectorAll("label, button")].every((l) => l.scrollWidth <= l.clientWidth)
                || "a label is cut off",
        ].filter((found) => typeof found === "string");
    }
    const deadline = performance.now() + 30000;
    while (look().length && performance.now() < deadline) await new Promise(requestAnimationFrame);
    return look();
}"""


class Widgets:
    def __init__(self, root, explorer):
        self.root, self.explorer = root, explorer
        self.state = explorer.settle({})
        self.controls = {c.name: c for c in explorer.controls if not c.web_only}
        self.caption = root.locator(".cellbycell-caption")
        self.picture = root.locator(".cellbycell-picture")
        self.check()

    def row(self, name):
        label = self.root.page.locator(f'label:text-is("{self.controls[name].visible_name}")')
        return self.root.locator(".widget-inline-hbox", has=label)

    def input(self, name):
        """The element that takes a control's keys."""
        return self.row(name).locator(".noUi-handle, select, input, textarea")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def check(self):
        """Wait until the picture, its caption and the controls are those of the expected state."""
        view, controls = self.explorer.view(self.state), []
        for name, control in self.controls.items():
            value = str(self.state[name])
            if isinstance(control, Slider):
                value = value.replace("-", "−")
            elif isinstance(control, Choice):
                value = control.options[value]
            if control.when(self.state):
                controls.append([control.visible_name, value])
        # A plot's drawing depends on the kernel's style, so it has only to be there.
        panels = None if isinstance(self.explorer, Plot) else view.panels()
        expected = {"caption": view.caption, "controls": controls, "panels": panels}
        differences = self.root.evaluate(_DIFFERENCES, expected)
        assert not differences, f"{differences}; expected {view.caption!r} and {controls}"

    def moved(self, **values):
        self.state = self.explorer.settle(self.explorer.move(self.state, values))
        self.check()

    def enter(self, name, value):
        """Set a control as a reader would who knows the value that they want."""
        control = self.controls[name]
        if value == self.state[name]:
            return
        if isinstance(control, Slider):
            self.row(name).locator(".widget-readout").fill(str(value))
            self.root.page.keyboard.press("Enter")
        elif isinstance(control, Choice):
            self.input(name).select_option(index=list(control.options).index(value))
        else:
            self.input(name).fill(value)
        self.moved(**{name: value})
