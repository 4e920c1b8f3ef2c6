import { t } from "@lingui/core/macro";
import type { TableDetail } from "@matchtable/protocol/admin";
import type { VNode } from "preact";
import { commaList, named } from "../../i18n/index.ts";
import { Button, Verbatim } from "../../kit/index.ts";
import { gameText, statusText } from "./table-facts.ts";
import { formatMoment } from "./units.ts";

function roleText({ host, role }: TableDetail["people"][number], { kind }: TableDetail): string {
  if (host) return kind === "party" ? t`Organiser` : t`Host`;
  return role === "player" ? t`Player` : t`Spectator`;
}

export function TableContents({
  table,
  show,
}: {
  readonly table: TableDetail;
  show(code: string): void;
}): VNode {
  const { kind, people, formerNames, party } = table;
  const chat = table.chat.filter(({ text }) => text);
  const related = party ? [party] : table.tables;
  return (
    <>
      <div>
        <p>
          <b>{gameText(table)}</b> · {statusText(table)}
        </p>
        <p class="hint">{t`Last used: ${{ time: formatMoment(table.lastUsed) }}`}</p>
      </div>
      <h3>{t`People`}</h3>
      <ul class="console-people">
        {people.map((person) => (
          <li key={person.id}>
            <Verbatim>{person.name}</Verbatim>
            <span class="hint">{roleText(person, table)}</span>
            <span class="listed-status" data-live={person.connected}>
              {person.connected ? t`Connected` : t`Away`}
            </span>
          </li>
        ))}
      </ul>
      {formerNames.length > 0 && (
        <>
          <h3>{t`Former names`}</h3>
          <p translate={false}>{commaList(formerNames.map(named))}</p>
        </>
      )}
      <h3>{kind === "party" ? t`Announcements` : t`Chat`}</h3>
      {chat.length === 0 ? (
        <p class="hint">{t`Nothing has been written.`}</p>
      ) : (
        <ul class="console-chat">
          {chat.map(({ seq, name, text }) => (
            <li key={seq}>
              <Verbatim>{name}</Verbatim> <Verbatim>{text}</Verbatim>
            </li>
          ))}
        </ul>
      )}
      {related.length > 0 && (
        <>
          <h3>{party ? t`Its party` : t`Its tables`}</h3>
          <div class="row">
            {related.map((code) => (
              <Button key={code} size="small" onClick={() => show(code)}>
                <Verbatim>{code}</Verbatim>
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}
