mod coach;
mod guide;
mod lesson;
mod narration;
mod result;
mod rules;
mod table;
