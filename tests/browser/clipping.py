"""Finds text that is cut off or off the screen, and buttons that a finger cannot hit."""

CLIPPED = """() => {
    const faults = [];
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const lineage = (element) => element ? [element, ...lineage(element.parentElement)] : [];
    const isHidden = (element) => !element.checkVisibility({ visibilityProperty: true })
        || lineage(element).some((each) => getComputedStyle(each).clipPath !== "none");
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, element = node.parentElement;
        // A long name ends in an ellipsis, and the news shows as many whole lines as fit.
        if (!node.data.trim() || element.closest(".name, .news, .moments") || isHidden(element)) continue;
        const range = document.createRange();
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        // The achievements are a strip that is swiped sideways, so each has only to hold its own text.
        const slide = element.closest(".afterwards .achievements li");
        const frames = slide ? [slide] : lineage(element).filter((box) =>
            box.matches("button, .card, .stall, .titles, .modules > p, .proof, td, th, html")
            || getComputedStyle(box).overflowX !== "visible");
        const frame = frames.find((box) => {
            const { left, right } = box.getBoundingClientRect();
            return text.left < left - 2 || text.right > right + 2;
        });
        if (frame) faults.push(`"${node.data}" sticks out of ${frame.tagName}.${frame.className}`);
    }
    for (const control of root.querySelectorAll("button:enabled, a[href], summary, label > input")) {
        if (isHidden(control)) continue;
        const scrolled = lineage(control).map((box) => [box, box.scrollTop]);
        if (!control.closest(".dock") || root.matches("dialog")) control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        if (!control.contains(hit) && !hit?.closest(".hint")) faults.push(`${control.outerHTML.slice(0, 90)} cannot be hit`);
        for (const [box, top] of scrolled) box.scrollTop = top;
    }
    return faults;
}"""  # noqa: E501
