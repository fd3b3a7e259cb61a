-- Saved by release 1.0.0. Its keys were made for this file alone. Never edit it.
-- Heat 1 of a knock-out with named teams was raced, and then the teams were planned again.
-- shown: {"races":{"1":{"winner":"red","phase":"finished","turn":2,"step":"5.4","pad":[{"turn":1,"bids":{"red":"6","yellow":"7"},"moved":{"red":6,"yellow":7},"blocked":["3","4"]}],"names":{"red":{"1":"Maria","2":"Tom","3":"Aylin"},"yellow":{"1":"Jonas","2":"Mei","3":"Omar"}},"lines":{"red":[1,2,3],"yellow":[3,1,2]}}},"people":{"1":"Maria","2":"Tom","3":"Aylin","4":"Jonas","5":"Mei","6":"Omar","7":"Greta","8":"Luca","9":"Zoë","10":"Felix","11":"Nadia","12":"Paul","13":"Ines","14":"Kofi"}}
PRAGMA application_id = 1476162157;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'wuermeln','format_1','2027-01-02 06:30:39.845505+00:00');
CREATE TABLE "fixtures" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "fixtures" VALUES(1,'{"stage":"heat","round":1,"number":1,"teams":[3,4],"winners_of":[],"race":null}',1652091407);
INSERT INTO "fixtures" VALUES(2,'{"stage":"heat","round":1,"number":2,"teams":[5,6],"winners_of":[],"race":null}',27415732);
INSERT INTO "fixtures" VALUES(3,'{"stage":"final","round":2,"number":1,"teams":[],"winners_of":[1,2],"race":null}',784182683);
CREATE TABLE "keys" (
   "id" TEXT PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "keys" VALUES('2MtJDuxogdlmT0LRz2i6NT','{"role":"referee","number":1}',1815804523);
INSERT INTO "keys" VALUES('IejsYTJw1oBIsgKm7BjPXc','{"role":"referee","number":2}',2592443238);
INSERT INTO "keys" VALUES('f4kLnWtfMoCWlYW8B0OJCi','{"role":"watch","number":1}',3459561931);
INSERT INTO "keys" VALUES('Eg7Ouy8Znkdhys3StDi2s8','{"role":"watch","number":2}',3351091221);
INSERT INTO "keys" VALUES('VQ54eQCfbhMO5ZSuV3IySK','{"role":"signup","number":1}',4223449802);
INSERT INTO "keys" VALUES('f2CP6Sc0z6TkPuz9GNLKcf','{"role":"team","number":1}',711128565);
INSERT INTO "keys" VALUES('rp1ngBo6osrqvVhcGlwx4T','{"role":"team","number":2}',2029813512);
INSERT INTO "keys" VALUES('fqE03jesDl7pjQ44AVOTtO','{"role":"team","number":3}',1593138719);
INSERT INTO "keys" VALUES('z43m2wnGhpt5trZQlPyU2n','{"role":"team","number":4}',1478526569);
INSERT INTO "keys" VALUES('EGQsxEiji7HOY3GmxE7OWB','{"role":"team","number":5}',161911157);
INSERT INTO "keys" VALUES('H7n1wEES8sCZK5086gYvIc','{"role":"team","number":6}',1558707090);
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
INSERT INTO "log" VALUES(1,'referee:1','ca576ec3a95fa8c7','add_people',NULL,NULL,1798862694.0,2630639648);
INSERT INTO "log" VALUES(2,'referee:1','5d4c6179c7104d2f','form_teams',NULL,NULL,1798862701.0,1928134566);
INSERT INTO "log" VALUES(3,'referee:1','cfdc0a3274c4d518','rename',NULL,NULL,1798862708.0,2257233931);
INSERT INTO "log" VALUES(4,'referee:1','8861529e6a3223d1','rename',NULL,NULL,1798862715.0,1465315544);
INSERT INTO "log" VALUES(5,'referee:1','eb1c76d59b84197d','start_fixture',1,'[{"type":"started","settings":{"format":"live","assistants":false,"extra_dice":"fixed","dice_count":2,"real_dice":false,"fixed":["3","4"],"seats":[["red"],["yellow"]]},"worms":{"red":{"line":[1,2,3],"holder":1,"last_hat":3},"yellow":{"line":[1,2,3],"holder":1,"last_hat":3}},"blocked":["3","4"]}]',1798862722.0,3560847816);
INSERT INTO "log" VALUES(6,'referee:1','43bbbea7d01e4f10','bid',1,'[{"type":"bid_placed","worm":"red","face":"6","card":true}]',1798862729.0,2628753136);
INSERT INTO "log" VALUES(7,'referee:1','2fc0dd14c425b34b','bid',1,'[{"type":"bid_placed","worm":"yellow","face":"7","card":true}]',1798862736.0,3439484006);
INSERT INTO "log" VALUES(8,'referee:1','613fadecabd9b67e','reveal',1,'[{"type":"judged","cause":"reveal","verdict":{"bids":{"red":"6","yellow":"7"},"blocked":["3","4"],"moves":[{"worm":"red","number":6,"moved":6,"head":1},{"worm":"yellow","number":7,"moved":7,"head":3}]}}]',1798862743.0,2988274794);
INSERT INTO "log" VALUES(9,'referee:1','301adaf7f1be9a79','next_turn',1,'[{"type":"turn_opened","turn":2,"worms":{"red":{"line":[1,2,3],"holder":1,"segments":6,"last_hat":3},"yellow":{"line":[3,1,2],"holder":3,"barred":["7"],"segments":7,"last_hat":3}},"goal":{"x":0,"y":0,"degrees":0},"blocked":["3","4"]}]',1798862750.0,2088260145);
INSERT INTO "log" VALUES(10,'referee:1','5c9d08e8c9a6feb9','win',1,'[{"type":"won","worm":"red","by_decision":true}]',1798862757.0,3495963720);
INSERT INTO "log" VALUES(11,'referee:1','3e29c73109ed3db0','form_teams',NULL,NULL,1798862764.0,119882181);
CREATE TABLE "options" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "options" VALUES(1,'{"watchers_see":"first_names","units":"m","room_m":null,"signup_open":false,"countdown":0,"assistants":true,"extra_dice":"fixed","blocked":[],"dice":"app","address":"","url":"http://hall.test","stale_url":"","last_person":14}',1083465217);
CREATE TABLE "people" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "people" VALUES(1,'{"name":"Maria","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',321761858);
INSERT INTO "people" VALUES(2,'{"name":"Tom","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2036133956);
INSERT INTO "people" VALUES(3,'{"name":"Aylin","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1351688367);
INSERT INTO "people" VALUES(4,'{"name":"Jonas","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2582990105);
INSERT INTO "people" VALUES(5,'{"name":"Mei","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3942301198);
INSERT INTO "people" VALUES(6,'{"name":"Omar","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1367128790);
INSERT INTO "people" VALUES(7,'{"name":"Greta","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1571646973);
INSERT INTO "people" VALUES(8,'{"name":"Luca","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3370979529);
INSERT INTO "people" VALUES(9,'{"name":"Zoë","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',2219215206);
INSERT INTO "people" VALUES(10,'{"name":"Felix","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3598818818);
INSERT INTO "people" VALUES(11,'{"name":"Nadia","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3339432951);
INSERT INTO "people" VALUES(12,'{"name":"Paul","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',3188719035);
INSERT INTO "people" VALUES(13,'{"name":"Ines","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1352989632);
INSERT INTO "people" VALUES(14,'{"name":"Kofi","span_cm":null,"height_cm":null,"kind":null,"group":"","team":""}',1628517972);
CREATE TABLE "races" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "races" VALUES(1,'{"game":"wuermeln","setup":{"worms":[{"colour":"red"},{"colour":"yellow"}],"assistants":false,"extra_dice":"fixed","dice":"app"},"teams":{"red":1,"yellow":2},"track":1,"billing":["heat",1],"winner":"red"}',3231740171);
CREATE TABLE "teams" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "teams" VALUES(1,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"Wrigglers","people":{"1":1,"2":2,"3":3},"race":1}',712041221);
INSERT INTO "teams" VALUES(2,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":1}',4292145524);
INSERT INTO "teams" VALUES(3,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":1,"2":2,"3":3},"race":null}',3687165200);
INSERT INTO "teams" VALUES(4,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":4,"2":5,"3":6},"race":null}',1340341999);
INSERT INTO "teams" VALUES(5,'{"colour":"red","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":7,"2":8,"3":9},"race":null}',145627212);
INSERT INTO "teams" VALUES(6,'{"colour":"yellow","crew":{"hats":[1,2,3],"setter":null,"stand_ins":{}},"name":"","people":{"1":10,"2":11,"3":12},"race":null}',592989078);
CREATE TABLE "tracks" (
   "id" INTEGER PRIMARY KEY,
   "body" TEXT,
   "crc" INTEGER
);
INSERT INTO "tracks" VALUES(1,'{"race":1,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',639170904);
INSERT INTO "tracks" VALUES(2,'{"race":null,"practice":null,"screen":"race","course":{"length_m":17.8,"team_m":5.1,"floor_m":24.9,"hold":"hands","paces":24,"segment_m":1.7,"shortened":false,"fits":true}}',1484678504);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX "idx_log_race"
    ON "log" ("race");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('log',11);
COMMIT;
