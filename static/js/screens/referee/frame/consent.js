// A command that would void a later race, or end the other course's, is asked about first.
import { askBefore } from "../../../net/commands.js";
import { t } from "../../../ui/words.js";
import { askAside } from "./sheet.js";

askBefore((text) =>
  askAside({ title: t("consent"), text, yes: t("consent.yes"), no: t("consent.no") }),
);
