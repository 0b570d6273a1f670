mod coach;
mod guide;
mod lesson;
mod narration;
mod read_out;
mod result;
mod rules;
mod table;
