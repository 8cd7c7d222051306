import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { languages, type ServerText, useLanguage, useText, useTranslate } from "../../../i18n";
import { errorCode } from "../../../i18n/errors";
import type { GameCard } from "../../../shell/game";
import { Button, confirm, Icon, Select, toast, useAction } from "../../../ui";
import { type Pack, type SuggestedDeal, withRoles } from "../packs";
import { RoleCards, useRoles } from "../roles";
import { RoleSelect } from "../RoleSelect";
import { plain } from "../themes";
import type { Definition } from "../vocabulary";
import { BotTrial } from "./BotTrial";
import { EditingContext } from "./context";
import { CardFields } from "./controls";
import { DealForm } from "./DealForm";
import { fewestFor, suggestCards, TABLE, withCard } from "./deals";
import { type Draft, draftStore, freeId, PACKS_PATH, reworded } from "./draft";
import { Fault, faultPath } from "./Fault";
import { exportPack } from "./files";
import { MOST } from "./options";
import { RoleForm } from "./RoleForm";

interface Props {
  card: GameCard;
  library: Definition[];
  draft: Draft;
}

/** No role has this id. */
const BLANK = "-";

export function Editor({ card: games, library, draft }: Props): ReactElement {
  const t = { ...useText("common"), ...useText("mafia-editor") };
  const madang = useMadang();
  const translate = useTranslate();
  const pageLanguage = useLanguage();
  const [language, setLanguage] = useState(pageLanguage);
  /** The path of the role or deal whose form is open. */
  const [path, setPath] = useState("roles[0]");
  const [error, setError] = useState<unknown>();
  const saving = useAction(fail);
  const { pack } = draft;
  const { roles = [], deals = [] } = pack;
  const card = withRoles(games, roles);
  const roleOf = useRoles(card, plain);
  const role = roles.find((_, index) => path === `roles[${index}]`);
  const deal = deals.find((_, index) => path === `deals[${index}]`);
  const subject = role ?? deal;
  const nameOf = ({ name }: Pick<Pack, "name">) => translate(name as ServerText)?.trim() || "…";
  const words = (text: string) => reworded({}, language, text);
  const copyName = (id: string) => t.copyOf({ name: roleOf(id).name }).slice(0, MOST.nameChars);

  function change(part: Partial<Pack>) {
    draftStore.set({ ...draft, pack: { ...pack, ...part }, isChanged: true });
    setError(undefined);
  }

  function fail(refusal: unknown) {
    setError(refusal);
    const part = /^(roles|deals)\[\d+\]/.exec(faultPath(refusal) ?? "");
    if (part) setPath(part[0]);
    requestAnimationFrame(() =>
      [...document.querySelectorAll(".at-fault")].at(-1)?.scrollIntoView({ block: "start" }),
    );
  }

  function addRole(source: string) {
    const copied = library.find(({ id }) => id === source);
    const id = freeId(copied?.id ?? "role", card.roles);
    // A copy leaves out the card's words, which its first change would make untrue.
    const added: Definition = copied
      ? { ...copied, id, name: words(copyName(copied.id)), description: undefined }
      : { id, name: words(t.newRole), team: "town" };
    change({ roles: [...roles, added] });
    setPath(`roles[${roles.length}]`);
  }

  function newDeal(): SuggestedDeal {
    const name = words(t.newDeal({ number: deals.length + 1 }));
    return { id: freeId("deal", deals), name, cards: suggestCards(roles) };
  }

  function dealRole(dealt: Definition, [first, ...others] = deals) {
    if (!first) return;
    const sizes = { min: Math.max(first.from ?? 0, fewestFor(dealt)), max: first.to ?? TABLE.max };
    change({ deals: [{ ...first, cards: withCard(first.cards, dealt.id, sizes) }, ...others] });
  }

  async function remove(part: Definition | SuggestedDeal) {
    const title = t.removeTitle({ what: nameOf(part) });
    if (!(await confirm({ title, warning: t.removeWarning, yes: t.delete }))) return;
    change({
      roles: roles.filter((it) => it !== part),
      deals: deals
        .filter((it) => it !== part)
        .map((it) => ({ ...it, cards: it.cards.filter((dealt) => dealt.role !== role?.id) })),
    });
    setPath("roles[0]");
  }

  async function save() {
    // A room deals a pack's first deal, so without one none of its roles would be played.
    const whole = roles.length > 0 && deals.length === 0 ? { ...pack, deals: [newDeal()] } : pack;
    if (whole !== pack) change(whole);
    const body = { pack: { ...whole } };
    const create = () => madang.post("/games/{game}/packs", { path: { game: "mafia" }, body });
    const replace = (id: string) =>
      madang
        .patch("/games/{game}/packs/{id}", { path: { game: "mafia", id }, body })
        .catch((refusal: unknown) => {
          if (errorCode(refusal) !== "pack_not_found") throw refusal;
          return create();
        });
    const sent = draftStore.get()?.pack;
    const { id } = await (draft.id ? replace(draft.id) : create());
    // What was typed meanwhile stays, and is not saved yet.
    const latest = draftStore.get() ?? draft;
    draftStore.set({ ...latest, id, isChanged: latest.pack !== sent });
    setError(undefined);
    toast(t.saved);
  }

  const tabs = (kind: "roles" | "deals") =>
    (pack[kind] ?? []).map((it, index) => (
      <Button
        key={it.id}
        size="small"
        aria-pressed={it === subject}
        onClick={() => setPath(`${kind}[${index}]`)}
      >
        {nameOf(it)}
      </Button>
    ));
  const languageNames = new Intl.DisplayNames(pageLanguage, { type: "language" });
  const isUndealt =
    role &&
    deals.length > 0 &&
    deals.every((it) => it.cards.every((dealt) => dealt.role !== role.id));

  return (
    <EditingContext value={{ card, roleOf, library, language, faultAt: faultPath(error) }}>
      <div className="row wrap spread">
        <h1>{t.editor}</h1>
        <a className="button glass" href={`#${PACKS_PATH}`}>
          <Icon name="back" /> {t.packs}
        </a>
      </div>
      <section className="card stack" aria-label={t.packs}>
        <div className="fields">
          <CardFields value={pack} onChange={change} />
          <Select
            label={t.language}
            value={language}
            options={languages().map((value) => ({
              value,
              label: languageNames.of(value) ?? value,
            }))}
            onChange={setLanguage}
          />
        </div>
        <div className="row wrap" role="group" aria-label={t.roles}>
          <h2>{t.roles}</h2>
          {tabs("roles")}
          {roles.length < MOST.roles && (
            <RoleSelect
              label={t.addRole}
              hideLabel
              roles={library}
              roleOf={roleOf}
              first={[
                { value: "", label: `+ ${t.addRole}` },
                { value: BLANK, label: t.blank },
              ]}
              value=""
              onChange={addRole}
            />
          )}
        </div>
        <div className="row wrap" role="group" aria-label={t.deals}>
          <h2>{t.deals}</h2>
          {tabs("deals")}
          {deals.length < MOST.deals && (
            <Button
              size="small"
              icon="plus"
              onClick={() => {
                change({ deals: [...deals, newDeal()] });
                setPath(`deals[${deals.length}]`);
              }}
            >
              {t.addDeal}
            </Button>
          )}
        </div>
        {roles.length === 0 && <p className="soft">{t.start}</p>}
      </section>
      {subject && (
        <div key={path} className="editor-columns">
          <section className="card stack" aria-label={nameOf(subject)}>
            <div className="row spread">
              <h2>{nameOf(subject)}</h2>
              <Button size="small" onClick={() => remove(subject)}>
                {t.delete}
              </Button>
            </div>
            {role && (
              <RoleForm
                path={path}
                value={role}
                onChange={(to) => change({ roles: roles.map((it) => (it === role ? to : it)) })}
              />
            )}
            {deal && (
              <DealForm
                path={path}
                value={deal}
                onChange={(to) => change({ deals: deals.map((it) => (it === deal ? to : it)) })}
              />
            )}
          </section>
          <div className="stack">
            {role && (
              <section className="card stack" aria-label={t.does}>
                <h2>{t.does}</h2>
                <RoleCards card={card} theme={plain} deal={{ [role.id]: 1 }} written={roles} />
                {isUndealt && (
                  <p className="row wrap soft">
                    {t.inNoDeal}
                    <Button size="small" onClick={() => dealRole(role)}>
                      {t.dealIt}
                    </Button>
                  </p>
                )}
              </section>
            )}
            <BotTrial pack={pack} subject={subject} onError={fail} />
          </div>
        </div>
      )}
      <div className="card editor-bar">
        {Boolean(error) && <Fault error={error} pack={pack} />}
        <div className="row wrap end">
          {draft.isChanged && <span className="badge">{t.unsaved}</span>}
          <Button onClick={() => exportPack(pack, nameOf(pack))}>{t.export}</Button>
          {draft.id && !draft.isChanged && (
            <a className="button" href={`#${PACKS_PATH}/${draft.id}`}>
              <Icon name="link" /> {t.open}
            </a>
          )}
          <Button tone="primary" aria-disabled={saving.busy} onClick={() => saving.run(save)}>
            {t.save}
          </Button>
        </div>
      </div>
    </EditingContext>
  );
}
