// Draws the report. Names come from the user's input, so they reach the page only as text nodes.
"use strict";

/** @typedef {{name: string, code: number, data: number, children?: Part[]}} Part */
/** @typedef {{name: string, seconds: number, counts: string}} Stage */
/** @typedef {{plugin: string, kind: string, name: string, why: string, cause?: string}} Remark */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {string | Node} Content */

const ROW_LIMIT = 500;
const LABEL_HEIGHT = 18;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{compiler: string, target: string, stages: Stage[], sizes: Part, remarks: Remark[]}} */
const report = JSON.parse(byId("report").textContent || "");

/** @type {(part: Part) => number} */
const sizeOf = (part) => part.code + part.data;

/**
 * The largest first. Those in no package stand beside the packages.
 * @type {(part: Part) => Part[]}
 */
const partsOf = (part) => (part.children || [])
    .flatMap((child) => child.name ? [child] : child.children || [])
    .sort((a, b) => sizeOf(b) - sizeOf(a));

/** @param {number} size */
function sizeText(size) {
    if (size < 1024) return `${size} B`;
    return size < 2 ** 20 ? `${(size / 1024).toFixed(1)} KiB` : `${(size / 2 ** 20).toFixed(2)} MiB`;
}

/** @type {(tag: string, ...contents: Content[]) => HTMLElement} */
function element(tag, ...contents) {
    const made = document.createElement(tag);
    made.append(...contents);
    return made;
}

/**
 * A heading that starts with a space is that of a column of numbers.
 * @type {(headings: string[], rows: Content[][]) => HTMLElement}
 */
function table(headings, rows) {
    /** @type {(tag: string, contents: Content[]) => HTMLElement} */
    const row = (tag, contents) => element("tr", ...contents.map((content, column) => {
        const cell = element(tag, content);
        cell.classList.toggle("number", headings[column].startsWith(" "));
        return cell;
    }));
    const shown = rows.slice(0, ROW_LIMIT).map((contents) => row("td", contents));
    const rest = rows.length > ROW_LIMIT ? element("p", `and ${rows.length - ROW_LIMIT} more`) : "";
    return element("div", element("table", row("th", headings), ...shown), rest);
}

/**
 * A squarified treemap: each strip lies along the shorter side, and takes parts while that makes
 * its worst one more nearly square.
 * @type {(parts: Part[], space: Box) => Box[]}
 */
function squarify(parts, space) {
    const total = parts.reduce((sum, part) => sum + sizeOf(part), 0);
    const areas = parts.map((part) => sizeOf(part) / total * space.width * space.height);
    let {x, y, width, height} = space;
    /** @type {Box[]} */
    const boxes = [];
    for (let first = 0, end = 1; first < areas.length; first = end++) {
        const side = Math.min(width, height);
        /** @type {(sum: number, least: number) => number} */
        const worst = (sum, least) =>
            Math.max(side ** 2 * areas[first] / sum ** 2, sum ** 2 / (side ** 2 * least));
        let sum = areas[first];
        while (worst(sum + areas[end], areas[end]) <= worst(sum, areas[end - 1]))
            sum += areas[end++];
        const depth = sum / side, isUpright = width > height;
        let along = 0;
        for (const length of areas.slice(first, end).map((area) => area / depth)) {
            boxes.push(isUpright ? {x, y: y + along, width: depth, height: length}
                : {x: x + along, y, width: length, height: depth});
            along += length;
        }
        if (isUpright) [x, width] = [x + depth, width - depth];
        else [y, height] = [y + depth, height - depth];
    }
    return boxes;
}

/** @type {(part: Part, box: Box, colour: string) => HTMLElement} */
function tile(part, box, colour) {
    const made = element("div", box.width > 36 && box.height > LABEL_HEIGHT - 4 ? part.name : "");
    made.title = `${part.name}: ${sizeText(part.code)} of code, ${sizeText(part.data)} of data`;
    made.style.cssText = `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px;
        height: ${box.height}px; background: ${colour}`;
    return made;
}

/** @type {(parts: Part[], space: Box, draw: (part: Part, box: Box, index: number) => Node) => Node[]} */
function tiles(parts, space, draw) {
    return squarify(parts, space).flatMap((box, index) =>
        box.width * box.height >= 4 ? [draw(parts[index], box, index)] : []);
}

/** @param {Part[]} path */
function drawMap(path) {
    const map = byId("map");
    const space = {x: 0, y: 0, width: map.clientWidth, height: map.clientHeight};
    map.replaceChildren(...tiles(partsOf(path[path.length - 1]), space, (part, box, index) => {
        const hue = (210 + index * 137.5) % 360, outer = tile(part, box, `hsl(${hue} 50% 70%)`);
        const inside = {...box, x: 0, y: LABEL_HEIGHT, height: box.height - LABEL_HEIGHT};
        if (inside.height > LABEL_HEIGHT)
            outer.append(...tiles(partsOf(part), inside, (inner, place) =>
                tile(inner, place, `hsl(${hue} 55% 86%)`)));
        if (part.children) outer.onclick = () => show([...path, part]);
        else outer.style.cursor = "default";
        return outer;
    }));
}

/** @param {Part[]} path */
function link(path) {
    const button = element("button", path[path.length - 1].name);
    button.onclick = () => show(path);
    return button;
}

/** @param {Part[]} path from the whole image to the part to show */
function show(path) {
    const whole = path[path.length - 1];
    byId("path").replaceChildren(...path.map((_, index) => link(path.slice(0, index + 1))));
    byId("parts").replaceChildren(table(["part", " code", " data", " share"],
        partsOf(whole).map((part) => [
            part.children ? link([...path, part]) : part.name, sizeText(part.code),
            sizeText(part.data), `${(100 * sizeOf(part) / sizeOf(whole)).toFixed(1)}%`])));
    window.onresize = () => drawMap(path);
    drawMap(path);
}

/** @param {string} filter */
function showRemarks(filter) {
    /** @type {Map<string, string[][]>} */
    const groups = new Map();
    for (const {plugin, kind, name, why, cause} of report.remarks) {
        const row = [name, why, cause || ""], heading = `${plugin}: ${kind}`;
        if (!row.some((text) => text.includes(filter))) continue;
        const rows = groups.get(heading) || [];
        groups.set(heading, rows);
        rows.push(row);
    }
    byId("remarks").replaceChildren(...[...groups.keys()].sort().map((heading) => {
        const rows = groups.get(heading) || [];
        const group = element("details", element("summary", `${heading} (${rows.length})`),
            table(["name", "why", "for"], rows));
        group.toggleAttribute("open", filter !== "");
        return group;
    }));
}

const seconds = report.stages.reduce((sum, stage) => sum + stage.seconds, 0);
document.title = `${report.sizes.name}: aotc report`;
byId("title").append(report.sizes.name);
byId("summary").append(`${sizeText(sizeOf(report.sizes))} for ${report.target}, `,
    `built by ${report.compiler} in ${seconds.toFixed(1)} s`);
byId("stages").append(table(["stage", " seconds", "counts"],
    report.stages.map((stage) => [stage.name, stage.seconds.toFixed(2), stage.counts])));
byId("filter").oninput = (event) =>
    showRemarks(/** @type {HTMLInputElement} */ (event.target).value);
showRemarks("");
show([report.sizes]);
