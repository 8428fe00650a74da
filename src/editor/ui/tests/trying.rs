//! Playing, and the bot.
