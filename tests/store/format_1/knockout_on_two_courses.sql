-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- A knock-out of unnamed teams with semi-finals, on two courses, with a replaced link and changed settings.
-- shown: {"races":{"1":{"winner":"red","phase":"finished","turn":1,"step":"5.2","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"2":{"winner":"red","phase":"finished","turn":1,"step":"7.2","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"3":{"winner":"red","phase":"finished","turn":1,"step":"9.2","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"4":{"winner":"red","phase":"finished","turn":1,"step":"11.2","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"5":{"winner":"red","phase":"finished","turn":1,"step":"13.2","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"6":{"winner":"red","phase":"finished","turn":1,"step":"15.2","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3]}},"7":{"winner":null,"phase":"bidding","turn":1,"step":"17.1","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3],"blue":[1,2,3]},"sealed":{"red":"6"}},"8":{"winner":null,"phase":"bidding","turn":1,"step":"18.1","pad":[],"names":{},"lines":{"red":[1,2,3],"yellow":[1,2,3],"blue":[1,2,3]},"sealed":{"yellow":"X"}}},"people":{}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:40.879764+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"heat","round":1,"number":1,"teams":[1,2],"winners_of":[],"race":1}',367520255);
INSERT INTO "fixtures" VALUES(2,'{"stage":"heat","round":1,"number":2,"teams":[3,4],"winners_of":[],"race":2}',2104162798);
INSERT INTO "fixtures" VALUES(3,'{"stage":"heat","round":1,"number":3,"teams":[5,6],"winners_of":[],"race":3}',4226612769);
INSERT INTO "fixtures" VALUES(4,'{"stage":"heat","round":1,"number":4,"teams":[7,8],"winners_of":[],"race":4}',2893076940);
INSERT INTO "fixtures" VALUES(5,'{"stage":"heat","round":1,"number":5,"teams":[9,10],"winners_of":[],"race":5}',1913734018);
INSERT INTO "fixtures" VALUES(6,'{"stage":"heat","round":1,"number":6,"teams":[11,12],"winners_of":[],"race":6}',4166305138);
INSERT INTO "fixtures" VALUES(7,'{"stage":"semi","round":2,"number":1,"teams":[],"winners_of":[1,2,3],"race":7}',1947998813);
INSERT INTO "fixtures" VALUES(8,'{"stage":"semi","round":2,"number":2,"teams":[],"winners_of":[4,5,6],"race":8}',139269530);
INSERT INTO "fixtures" VALUES(9,'{"stage":"final","round":3,"number":1,"teams":[],"winners_of":[7,8],"race":null}',2022507827);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('pc6nacMuthUq2xtYEmCdrf','{"role":"referee","number":1}',2623089548);
INSERT INTO "keys" VALUES('MokJOWkFS96ezBqgXeF4is','{"role":"referee","number":2}',2384892402);
INSERT INTO "keys" VALUES('h5jyofKvafmJaxaw66PkBY','{"role":"watch","number":1}',3943646634);
INSERT INTO "keys" VALUES('SbgmUySKgTwrH3kgKoxF7j','{"role":"watch","number":2}',772055303);
INSERT INTO "keys" VALUES('eZUPsdJXVbui8DbKTAHn6u','{"role":"signup","number":1}',1355838295);
INSERT INTO "keys" VALUES('SQZzFF2ViuDToJgnGy5OD7','{"role":"team","number":2}',2736465597);
INSERT INTO "keys" VALUES('5geO41lnufsLQiTfVhoM1v','{"role":"team","number":3}',1936322254);
INSERT INTO "keys" VALUES('42GTqkDqtIy1MKchDEplG1','{"role":"team","number":4}',208175138);
INSERT INTO "keys" VALUES('aXtBfBE1GLrK3J2VZ0zNJ6','{"role":"team","number":5}',3572309426);
INSERT INTO "keys" VALUES('PYgqPuoIBTnRZs2p0ow1XE','{"role":"team","number":6}',3184914893);
INSERT INTO "keys" VALUES('9I3l6IrymLR0oCfbXJKH58','{"role":"team","number":7}',513768153);
INSERT INTO "keys" VALUES('p27shMzZk7bO9msAlcwR1L','{"role":"team","number":8}',658154810);
INSERT INTO "keys" VALUES('7lxRy0gcq4lBvHH6ISgZ5x','{"role":"team","number":9}',410632980);
INSERT INTO "keys" VALUES('3il6tTdWzujqGTcoZcHpt7','{"role":"team","number":10}',1868346371);
INSERT INTO "keys" VALUES('EctheqQMO1D09Z4nvqQGPd','{"role":"team","number":11}',2571041777);
INSERT INTO "keys" VALUES('IGrjqBxTRxkvw1S1sVebhr','{"role":"team","number":12}',2082453315);
INSERT INTO "keys" VALUES('mYluQBPd3PH3UggFBuMoPg','{"role":"team","number":1}',3791706113);
CREATE TABLE log (
            seq INTEGER PRIMARY KEY AUTOINCREMENT,
            sender TEXT NOT NULL,
            id TEXT NOT NULL,
            type TEXT NOT NULL,
            race INTEGER,
            events TEXT,
            at REAL NOT NULL,
            crc INTEGER NOT NULL,
            UNIQUE (sender, id)
        );
INSERT INTO "log" VALUES(1,'referee:1','38d21b598abb39e2','form_teams',NULL,NULL,1798863597.0,1430971330);
INSERT INTO "log" VALUES(2,'referee:1','42dd0d730d8c981c','configure',NULL,NULL,1798863604.0,3701540251);
INSERT INTO "log" VALUES(3,'referee:1','d0ba3fc11fefadcc','set_course',NULL,NULL,1798863611.0,2012409864);
INSERT INTO "log" VALUES(4,'referee:1','10681a0546d83f13','reissue',NULL,NULL,1798863618.0,862165150);
INSERT INTO "log" VALUES(5,'referee:1','3511e13a5b79c38c','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863625.0,2947432720);
INSERT INTO "log" VALUES(6,'referee:1','1becaa37dd473019','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798863632.0,395182909);
INSERT INTO "log" VALUES(7,'referee:2','40c81a970a69f169','start_fixture',2,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863639.0,2722371813);
INSERT INTO "log" VALUES(8,'referee:2','caab26c3fd1758a2','win',2,'[{"type":"won","worm":"red","by_decision":true}]',1798863646.0,681142001);
INSERT INTO "log" VALUES(9,'referee:1','9567c8abb68412ab','start_fixture',3,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863653.0,1753079152);
INSERT INTO "log" VALUES(10,'referee:1','d500dfe9d34d0cab','win',3,'[{"type":"won","worm":"red","by_decision":true}]',1798863660.0,2409878115);
INSERT INTO "log" VALUES(11,'referee:2','0cf3f4bf9bded428','start_fixture',4,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863667.0,3088241625);
INSERT INTO "log" VALUES(12,'referee:2','90052f0dd377e9bb','win',4,'[{"type":"won","worm":"red","by_decision":true}]',1798863674.0,78050979);
INSERT INTO "log" VALUES(13,'referee:1','1ce1f8a761bc8e99','start_fixture',5,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863681.0,1708683031);
INSERT INTO "log" VALUES(14,'referee:1','83c9564ac0ec1e95','win',5,'[{"type":"won","worm":"red","by_decision":true}]',1798863688.0,1561417315);
INSERT INTO "log" VALUES(15,'referee:2','96a60ac5adffd923','start_fixture',6,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863695.0,2824873666);
INSERT INTO "log" VALUES(16,'referee:2','8a7edc14dcc370b2','win',6,'[{"type":"won","worm":"red","by_decision":true}]',1798863702.0,3537178814);
INSERT INTO "log" VALUES(17,'referee:1','054f8e66173faa5c','start_fixture',7,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863709.0,1912082446);
INSERT INTO "log" VALUES(18,'referee:2','e0792ccce428408f','start_fixture',8,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"],["blue"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3},"blue":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798863716.0,327080102);
INSERT INTO "log" VALUES(19,'team:1','f4781af7c57c12d5','bid',7,'[{"type":"bid_placed","worm":"red","face":"6"}]',1798863723.0,2795699022);
INSERT INTO "log" VALUES(20,'team:9','361fe6c6ef01936c','bid',8,'[{"type":"bid_placed","worm":"yellow","face":"X"}]',1798863730.0,2906497747);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"no_names","units":"ft","room_m":24.0,"signup_open":false,"countdown":30,"assistants":false,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":0}',3260480914);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["heat",1],"winner":"red"}',3231740171);
INSERT INTO "races" VALUES(2,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":3,"yellow":4},"track":2,"billing":["heat",2],"winner":"red"}',535414151);
INSERT INTO "races" VALUES(3,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":5,"yellow":6},"track":1,"billing":["heat",3],"winner":"red"}',2088341330);
INSERT INTO "races" VALUES(4,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":7,"yellow":8},"track":2,"billing":["heat",4],"winner":"red"}',3789269520);
INSERT INTO "races" VALUES(5,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":9,"yellow":10},"track":1,"billing":["heat",5],"winner":"red"}',465851281);
INSERT INTO "races" VALUES(6,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":11,"yellow":12},"track":2,"billing":["heat",6],"winner":"red"}',423271861);
INSERT INTO "races" VALUES(7,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":3,"blue":5},"track":1,"billing":["semi",1],"winner":null}',1786922122);
INSERT INTO "races" VALUES(8,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"},{"colour":"blue"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":7,"yellow":9,"blue":11},"track":2,"billing":["semi",2],"winner":null}',3839651245);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":7}',2735304573);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":1}',2323015011);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":7}',363439526);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":2}',192609405);
INSERT INTO "teams" VALUES(5,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":7}',356121738);
INSERT INTO "teams" VALUES(6,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":3}',1954450295);
INSERT INTO "teams" VALUES(7,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":8}',604056222);
INSERT INTO "teams" VALUES(8,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":4}',3524446208);
INSERT INTO "teams" VALUES(9,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":8}',2474725917);
INSERT INTO "teams" VALUES(10,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":5}',2550042856);
INSERT INTO "teams" VALUES(11,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":8}',2123179801);
INSERT INTO "teams" VALUES(12,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{},"race":6}',3670836576);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":7,"practice":null,"screen":"race","course":{"length_m":6.8,"team_m":1.95,"floor_m":10.8,"hold":"elbows","paces":9,"segment_m":0.65,"shortened":false,"fits":true}}',3352133842);
INSERT INTO "tracks" VALUES(2,'{"race":8,"practice":null,"screen":"race","course":{"length_m":6.8,"team_m":1.95,"floor_m":10.8,"hold":"elbows","paces":9,"segment_m":0.65,"shortened":false,"fits":true}}',4205004948);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',20);
COMMIT;
