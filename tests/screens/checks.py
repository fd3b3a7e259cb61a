"""Scripts that measure a page from within."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
FLAWS = Path(__file__).with_name("flaws.js")
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
VIOLATIONS = """async (values) => {
    const options = { runOnly: { type: "tag", values }, resultTypes: ["violations"] };
    const { violations } = await axe.run(options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# The height of a capital, as a share of the screen's.
CAPITALS = """(element) => {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return canvas.measureText("H").actualBoundingBoxAscent / innerHeight;
}"""
# Every picture that the styles ask for, and whether it can be drawn.
PICTURES = """async () => {
    const styles = [...document.querySelectorAll("main *")].flatMap((element) =>
        [null, "::before"].map((part) => getComputedStyle(element, part).backgroundImage));
    const urls = new Set(styles.join().match(/(?<=url\\(")[^"]+/g));
    return Promise.all([...urls].map((src) =>
        Object.assign(new Image(), { src }).decode().then(() => true, () => false)));
}"""
