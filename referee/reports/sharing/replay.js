// Plays each race turn by turn. Without scripts the page shows how the race ended.
for (const controls of document.querySelectorAll(".replay")) {
  const [race, slider] = [controls.parentElement, controls.querySelector("input")];
  let timer = 0;
  const show = (turn) => {
    slider.value = turn;
    controls.querySelector("output").value = turn;
    for (const worm of race.querySelectorAll("[data-turns]"))
      worm.style.setProperty("--at", worm.dataset.turns.split(" ")[turn]);
    for (const [index, row] of race.querySelectorAll("tbody tr").entries())
      row.classList.toggle("now", index + 1 === turn);
  };
  const play = (turn) => {
    clearTimeout(timer);
    show(turn);
    if (turn < Number(slider.max)) timer = setTimeout(play, 900, turn + 1);
  };
  slider.addEventListener("input", () => {
    clearTimeout(timer);
    show(slider.valueAsNumber);
  });
  controls.querySelector("button").addEventListener("click", () => play(0));
  controls.hidden = false;
}
