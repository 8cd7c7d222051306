// English that comes with Mafia's screens, and not with the first load.
import explained from "../../../locales/en/mafia-explained.ftl?raw";
import notebook from "../../../locales/en/mafia-notebook.ftl?raw";
import rules from "../../../locales/en/mafia-rules.ftl?raw";
import { addEnglish } from "../../i18n";

addEnglish({ "mafia-explained": explained, "mafia-notebook": notebook, "mafia-rules": rules });
