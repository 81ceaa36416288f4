// Which of Discord's clients the chat imitates. A wide window can show the phone's in a frame.

const narrow = matchMedia("(max-width: 600px)");

export const isFramed = () => sessionStorage.getItem("framed") === "true";

export function toggleFrame({ currentTarget }) {
  sessionStorage.setItem("framed", !isFramed());
  currentTarget.ariaPressed = isFramed();
  apply();
}

function apply() {
  document.body.classList.toggle("phone", narrow.matches || isFramed());
  document.body.classList.toggle("framed", !narrow.matches && isFramed());
}

narrow.addEventListener("change", apply);
apply();
