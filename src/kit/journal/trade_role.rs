//! A trader's list as a script, which is how the checker follows it.

use super::Trader;
use super::trader::Deal;
use crate::content::{Act, Role, Workings};
use crate::kit::things::raising;

/// What begins the name of a flag or an item that only the checker has, and never shows.
const UNSEEN: char = '\u{1}';

impl Trader {
    /// Their role. Taken plainly it gives all that they have, and its script says for what.
    pub(super) fn trading_role(&self) -> Role {
        let deals = Vec::from_iter(self.wares(false).chain(self.wares(true)).filter(|deal| deal.left() != Some(0)));
        let (mut answers, mut acts, mut whole) = (Vec::new(), Vec::new(), Role::new().repeatable().may_do_more());
        for deal in &deals {
            let (answer, act) = deal.as_answer();
            let [_, (got, count)] = deal.sides();
            whole = raising(whole.hands_over(got, count), &deal.ware.sets);
            answers.push(answer);
            acts.push(act);
        }
        answers.push(("Leave".to_owned(), String::new(), Role::new()));
        acts.insert(0, Act::Ask(answers));
        let person = |script| Workings::Person { name: String::new(), leaves: None, script };
        // A role cannot tell one trader from their twin, so the checker takes the two to share a stock.
        let unknown = deals.iter().any(|deal| deal.left().is_some());
        let plain = Role { unknown, ..Role::new() }.blocks().working(person(None));
        whole.blocks().working(person(Some((plain, acts).into())))
    }
}

impl Deal<'_> {
    /// The answer that chooses it, and what is done if that was given.
    fn as_answer(self) -> ((String, String, Role), Act) {
        let ([(paid, price), (got, count)], ware) = (self.sides(), self.ware);
        let name = format!("{UNSEEN}{} {}", self.trader.name, self.key());
        let mut when = ware.when.role().needs_item(paid, price);
        let mut acts =
            vec![Act::Flag(name.clone(), false), Act::Take(paid.to_owned(), price), Act::Give(got.to_owned(), count)];
        acts.extend((!ware.sets.is_empty()).then(|| Act::Flag(ware.sets.clone(), true)));
        if let Some(left) = self.left() {
            when.lacks_items.push((name.clone(), left));
            acts.push(Act::Give(name.clone(), 1));
        }
        let words = format!("{} {}", if self.is_sale { "Sell" } else { "Buy" }, ware.item);
        let act = Act::If(Role::new().needs_flag(&name, true).into(), acts, Vec::new());
        ((words, name, when), act)
    }
}
