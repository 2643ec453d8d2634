import { quote } from "../text.ts";
import { Problem } from "./problem.ts";

/** In any language of the spreadsheet: #REF!, #WERT!, #¿NOMBRE?. */
const SPREADSHEET_ERROR = /^(?:#[¡¿]?\p{Lu}[\p{Lu}/0]+[!?]|#N\/?[ADV]|#{3,}|(?:Err|Fehler|错误): ?\d{3})$/u;
/** Excel saves a number of twelve digits or more as it shows it, rounded to six. */
const ROUNDED = /^\d[.,]\d{4,5}E\+[1-9]\d$/;
/** Excel's plain "CSV" has a question mark for each letter that its code page lacks. */
const LOST_LETTERS = /(?:^|[,;]|^contains|^!=) ?\?{2,}(?:$|[,;])/i;

/** Refuses what the spreadsheet spoilt in saving, which would otherwise pass for a value. */
export function refuseDamage(cell: string): void {
  if (cell.includes("\uFFFD")) throw new Problem('this text is not UTF-8. Save the table as "CSV UTF-8".');
  if (LOST_LETTERS.test(cell)) {
    throw new Problem(`${quote(cell)} has lost its letters. Type them again, and save the table as "CSV UTF-8".`);
  }
  if (SPREADSHEET_ERROR.test(cell)) {
    throw new Problem(`${cell} is a spreadsheet's error. Mend the cell and save again.`);
  }
  if (ROUNDED.test(cell)) {
    throw new Problem(
      `${cell} is a long number, rounded by the spreadsheet. Format the cell as text and type it again.`,
    );
  }
}
