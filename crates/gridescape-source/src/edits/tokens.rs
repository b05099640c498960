//! One operator or word for another.

use super::draft::Draft;
use crate::edit::{Change, Splice};
use crate::reason::Reason::{self, *};
use crate::role::Role;
use crate::tree::Node;

/// A cost, a reason, and pairs of operators. Each of a pair may stand for the other.
const OPERATORS: &[(u8, Reason, &str)] = &[
    (1, Tie, "< <=  > >="),
    (2, Operator, "< >  <= >=  == !=  === !==  && ||  and or  + -  = +=  | &  ^ |  ++ --"),
    (3, Operator, "= |=  += -=  ^= |=  += |=  << >>  / %  // %  / //  && &  === =="),
    (4, Operator, "< >=  > <=  == <=  == >=  == <  == >  != <  != >  === <=  === >=  === >  !== >"),
    (5, Operator, "+ *  + |  != >=  != <=  = ==  = ==="),
];

/// The same, of keywords and of the names in libraries.
const WORDS: &[(u8, Reason, &str)] = &[
    (
        1,
        Stack,
        "pop popleft  pop shift  pollLast poll  removeLast removeFirst  pop_back pop_front  pollLast pollFirst",
    ),
    (2, Word, "break continue  min max  true false  True False  any all  some every"),
    (2, Word, "append appendleft  push unshift  push_back push_front  addLast addFirst"),
    (2, Word, "offerLast offerFirst  emplace_back emplace_front  add addFirst  offer offerFirst"),
    (2, Word, "first second  front back  greater less  push offer  min_element max_element"),
    (3, Word, "isupper islower  upper lower  toupper tolower  toUpperCase toLowerCase  floor ceil"),
    (3, Word, "isUpperCase isLowerCase  MAX_VALUE MIN_VALUE  print println  peek poll"),
];

pub fn propose(draft: &Draft<'_>) {
    for node in draft.source.nodes() {
        let around = node.parent().role();
        let is_operator = matches!(around, Role::Binary | Role::Assignment | Role::Update);
        let table = match node.role() {
            Role::Token if is_operator => OPERATORS,
            Role::Name | Role::Field | Role::Truth => WORDS,
            Role::Token if around == Role::Jump => WORDS,
            _ if node.kind() == "type_identifier" => WORDS,
            _ => continue,
        };
        // Java takes a loop whose condition is not `true` for one that may end.
        if node.is(Role::Truth) && node.ancestors().take(2).any(|it| it.field() == "condition") {
            continue;
        }
        for &(cost, reason, pairs) in table {
            for (one, other) in pairs.split("  ").filter_map(|it| it.split_once(' ')) {
                let (old, new) = if other == node.text() { (other, one) } else { (one, other) };
                let is_backwards = reason == Stack && old == other;
                if old == node.text() && !is_backwards && is_spoken(draft, node, new) {
                    draft.replace_alike(cost, reason, node, new, format!("{old} {new}"));
                }
            }
        }
    }
    for negation in
        draft.code(Role::Unary).filter(|it| ["!", "not", "-", "~"].contains(&it.operator()))
    {
        negation.parts().for_each(|it| draft.replace(3, Operator, negation, it.text()));
    }
    for token in draft.source.all(Role::Token) {
        let keyword = token.ancestors().nth(2).filter(|it| it.is(Role::Else) || it.is(Role::If));
        match token.text() {
            "in" if token.parent().is(Role::Binary) => draft.replace(2, Operator, token, "not in"),
            "not in" => draft.replace(2, Operator, token, "in"),
            "elif" => draft.replace(3, Word, token, "if"),
            "if" if draft.dialect.is_script()
                && token.parent().is(Role::If)
                && keyword.is_none() =>
            {
                draft.replace(6, Word, token, "while");
            }
            "else" if token.next().is_some_and(|it| it.is(Role::If)) => {
                let gap = token.range().start..token.next().map_or(0, |it| it.range().start);
                draft.add(3, Word, [Change::Replace(Splice::new(gap, ""))]);
            }
            _ => {}
        }
    }
}

/// Whether the source's language may take `word` in place of `node`.
fn is_spoken(draft: &Draft<'_>, node: Node<'_>, word: &str) -> bool {
    use crate::dialect::Dialect::*;
    let is_statement = node.parent().parent().is(Role::Action)
        || node.parent().parent().is(Role::For) && node.parent().field() != "condition";
    match word {
        "==" | "===" if node.text() == "=" && is_statement => false,
        "+=" | "|=" if node.next().is_some_and(|it| it.is(Role::Truth)) => false,
        "<<" | ">>" => !node.parent().is_print() && !node.parent().reads_cin(),
        "===" | "!==" | "shift" | "unshift" => draft.dialect == JavaScript,
        "//" | "popleft" => draft.dialect == Python,
        "offer" | "addFirst" => draft.dialect == Java,
        "=" => is_statement,
        _ => true,
    }
}
