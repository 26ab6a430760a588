import { failure } from "../lib/api";
import { find } from "../lib/dom";
import { t } from "../lib/text";

/** The input that an error is about, unless the form says otherwise. */
const CULPRITS: Record<string, string> = {
  invalid_name: "[name=username]",
  name_taken: "[name=username]",
  invalid_password: "[name=new-password]",
  wrong_credentials: "[name=password], [name=code]",
};

/** Tells a form's user what went wrong, and takes them to the input at fault. */
export function complain(form: HTMLFormElement, message: string, culprit?: string): void {
  find("[role=alert]", form).textContent = message;
  const input = culprit ? form.querySelector<HTMLInputElement>(culprit) : null;
  input?.setAttribute("aria-invalid", "true");
  input?.focus();
}

/** Lets a form's checkbox unmask its passwords. They are masked again for the password manager to see. */
function offerUnmasking(form: HTMLFormElement): void {
  const show = form.querySelector<HTMLInputElement>("[name=show]");
  if (!show) return;
  const passwords = form.querySelectorAll<HTMLInputElement>("[type=password]");
  const apply = (): void => {
    for (const input of passwords) input.type = show.checked ? "text" : "password";
  };
  show.addEventListener("change", apply);
  form.addEventListener("submit", () => {
    show.checked = false;
    apply();
  });
}

/** Sends a form through act, once at a time. After a failure it keeps what was typed. */
export function onSubmit(
  form: HTMLFormElement,
  act: (field: (name: string) => string) => Promise<void>,
  onSessionEnd: () => void,
): void {
  const button = find("button:not([type])", form);
  offerUnmasking(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    complain(form, "");
    for (const input of form.elements) input.removeAttribute("aria-invalid");
    const fields = new FormData(form);
    const error = await act((name) => String(fields.get(name))).then(() => undefined, failure);
    button.ariaDisabled = null;
    if (!error) return;
    if (error.code === "not_signed_in") return onSessionEnd();
    const wrong = error.code === "wrong_credentials" && t(`account.say.wrong.${form.dataset.way ?? "signed-in"}`);
    complain(form, wrong || error.message, CULPRITS[error.code]);
  });
}
